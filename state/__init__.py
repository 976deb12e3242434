"""Documents, logs and queues in Redis. Knows no rules and no platform."""
