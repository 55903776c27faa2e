-- A webhook is switched off while its address is one that has answered 410. Addresses are digests.
ALTER TABLE wapgate.webhooks
  ADD COLUMN address text NOT NULL DEFAULT '',
  ADD COLUMN gone text[] NOT NULL DEFAULT '{}',
  ADD COLUMN switched_off boolean GENERATED ALWAYS AS (address = ANY (gone)) STORED;
