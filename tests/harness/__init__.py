"""Drives a real wapgate from outside: its server, its PostgreSQL and its command line."""

from harness.api import pb
from harness.certificates import make_certificate
from harness.cli import Cli
from harness.client import Client, GateError, Upload, refused
from harness.cluster import Cluster
from harness.console import Console, Visitor
from harness.database import Database
from harness.dataset import Dataset, days, lines, numbered
from harness.receiver import Receiver, write_webhooks
from harness.report import blockers, cells, kinds, result, state, statuses, strategy
from harness.server import Server
from harness.team import Team
from harness.wait import at_once, background, until

__all__ = [
    "Cli",
    "Client",
    "Cluster",
    "Console",
    "Database",
    "Dataset",
    "GateError",
    "Receiver",
    "Server",
    "Team",
    "Upload",
    "Visitor",
    "at_once",
    "background",
    "blockers",
    "cells",
    "days",
    "kinds",
    "lines",
    "make_certificate",
    "numbered",
    "pb",
    "refused",
    "result",
    "state",
    "statuses",
    "strategy",
    "until",
    "write_webhooks",
]
