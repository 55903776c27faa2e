-- The gate's own records. Columns named `record` hold messages of store/records.proto.

CREATE TABLE wapgate.datasets (
  name text PRIMARY KEY,
  version integer NOT NULL DEFAULT 0,
  generation bigint NOT NULL DEFAULT 0
);

CREATE TABLE wapgate.contracts (
  dataset text NOT NULL REFERENCES wapgate.datasets,
  version integer NOT NULL,
  contract bytea NOT NULL,
  yaml text NOT NULL,
  applied_by text NOT NULL,
  applied_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (dataset, version)
);

-- A table belongs to one dataset.
CREATE TABLE wapgate.targets (
  target text PRIMARY KEY,
  dataset text NOT NULL REFERENCES wapgate.datasets
);

-- One row for each attempt. Its id names its staging schema.
CREATE TABLE wapgate.batches (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  dataset text NOT NULL,
  batch_id text NOT NULL,
  attempt integer NOT NULL,
  latest boolean NOT NULL DEFAULT true,
  state text NOT NULL DEFAULT 'staging',
  as_of timestamptz NOT NULL,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  created_by text NOT NULL,
  discarded_by text,
  writer_schema text,
  expires_at timestamptz,                 -- NULL unless the batch is waiting to be published
  base_generation bigint NOT NULL,        -- the dataset's, when the first attempt was created
  layout text NOT NULL,                   -- a digest of the columns that it was staged with
  row_count bigint NOT NULL DEFAULT 0,
  rows_kept boolean NOT NULL DEFAULT true,
  audit_number integer NOT NULL DEFAULT 0,
  written_xid xid8,                       -- the last transaction that wrote staged rows
  UNIQUE (dataset, batch_id, attempt)
);
CREATE INDEX ON wapgate.batches (dataset, id);
CREATE INDEX ON wapgate.batches (dataset) WHERE state IN ('staging', 'passed');
CREATE INDEX ON wapgate.batches (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE wapgate.parts (
  batch bigint NOT NULL,
  table_name text NOT NULL,
  name text NOT NULL,
  record bytea NOT NULL,
  PRIMARY KEY (batch, table_name, name)
);

CREATE TABLE wapgate.audits (
  batch bigint NOT NULL,
  number integer NOT NULL,
  dataset text NOT NULL,
  audited_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  record bytea NOT NULL,
  PRIMARY KEY (batch, number)
);
CREATE INDEX ON wapgate.audits (dataset, audited_at);

-- Rows set aside. Those with a part could not be parsed; an audit replaces the others.
CREATE TABLE wapgate.quarantined (
  batch bigint NOT NULL,
  id bigint GENERATED ALWAYS AS IDENTITY,
  table_name text NOT NULL,
  is_input boolean NOT NULL,              -- the cells are those of the table's `input`
  checks text[] NOT NULL,
  part text,
  line bigint,
  reason text,
  cells text[] NOT NULL,
  PRIMARY KEY (batch, id)
);

-- Changed only under the lock on the dataset's row.
CREATE TABLE wapgate.publications (
  batch bigint PRIMARY KEY,
  dataset text NOT NULL,
  generation bigint NOT NULL,
  published_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  only_appends boolean NOT NULL,
  held boolean NOT NULL,                  -- served under the signal pattern, and not accepted
  undo_kept boolean NOT NULL DEFAULT true,
  rolled_back_at timestamptz,
  rolled_back_by text,
  rollback_generation bigint,
  record bytea NOT NULL,
  UNIQUE (dataset, generation)
);
CREATE INDEX ON wapgate.publications (dataset, generation) WHERE undo_kept;
CREATE INDEX ON wapgate.publications (dataset, generation) WHERE held;

-- What each generation touched, for the fast-forward rule.
CREATE TABLE wapgate.changes (
  dataset text NOT NULL,
  generation bigint NOT NULL,
  table_name text NOT NULL,
  batch_id text NOT NULL,
  partition_by text[] NOT NULL,           -- empty if the change was not confined to partitions
  partitions text[] NOT NULL,
  xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
  PRIMARY KEY (dataset, generation, table_name)
);

-- The history that `volume` compares with. `measure` tells one check's `where` from another's.
CREATE TABLE wapgate.volumes (
  batch bigint NOT NULL,
  dataset text NOT NULL,
  table_name text NOT NULL,
  measure text NOT NULL,
  as_of timestamptz NOT NULL,
  row_count bigint NOT NULL,
  groups text[] NOT NULL,                 -- under `group_by`: their labels, and their rows
  group_rows bigint[] NOT NULL,
  starts_baseline boolean NOT NULL,
  PRIMARY KEY (batch, table_name, measure)
);
CREATE INDEX ON wapgate.volumes (dataset, table_name, measure, as_of, batch);
CREATE INDEX ON wapgate.volumes (dataset, as_of, batch) WHERE starts_baseline;

CREATE TABLE wapgate.signal_log (
  dataset text NOT NULL,
  generation bigint NOT NULL,
  kind text NOT NULL,
  batch_id text NOT NULL,
  as_of timestamptz NOT NULL,
  signalled_at timestamptz,               -- NULL while it is held back
  PRIMARY KEY (dataset, generation)
);
CREATE INDEX ON wapgate.signal_log (dataset, generation) WHERE signalled_at IS NULL;

CREATE VIEW wapgate.signals WITH (security_barrier) AS
  SELECT dataset, generation, kind, batch_id, as_of, signalled_at
  FROM wapgate.signal_log WHERE signalled_at IS NOT NULL;
COMMENT ON VIEW wapgate.signals IS 'One row for each publication and rollback that is ready to be read';

-- Batches that hold something to drop once the time has come.
CREATE TABLE wapgate.sweeps (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  batch bigint NOT NULL,
  due_at timestamptz NOT NULL DEFAULT now(),
  quarantine boolean NOT NULL             -- its quarantined rows go too
);
CREATE INDEX ON wapgate.sweeps (due_at);
