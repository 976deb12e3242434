"""Where scripts run: on a Redis server, a Cluster, a private child, or in this process."""
