from tests.rigs.redis import redis_cluster, redis_sentinels, redis_server
from tests.rigs.synapse import limited_synapse, synapse

__all__ = ["limited_synapse", "redis_cluster", "redis_sentinels", "redis_server", "synapse"]
