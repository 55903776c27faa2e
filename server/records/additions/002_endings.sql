-- Datasets that have ended, or go by another name.

-- The versions of a contract that record a drop. A dataset whose current version is here has ended.
CREATE TABLE wapgate.dropped (
  dataset text NOT NULL,
  version integer NOT NULL,
  PRIMARY KEY (dataset, version)
);

CREATE TABLE wapgate.renamed (
  old_name text PRIMARY KEY,
  dataset text NOT NULL
);
