apiVersion: v2
name: wapgate
description: A Write-Audit-Publish gate for PostgreSQL
type: application
version: 0.2.0
appVersion: "0.2.0"
kubeVersion: ">=1.27.0-0"
keywords: [postgresql, data-quality, write-audit-publish]
