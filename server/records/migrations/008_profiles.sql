-- For `anomaly`: what it measured of the batch, as a Profile of checks/anomaly/profile.proto.
ALTER TABLE wapgate.volumes ADD profile bytea;
