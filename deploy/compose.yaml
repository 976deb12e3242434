# In this folder: cp .env.example .env, fill it in, then docker compose up -d --build
name: plainroll

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

services:
  bot:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: .env
    environment: # these win over .env, since the volumes, ports and health check rest on them
      REDIS_URL: redis://redis:6379
      PLAINROLL_DATA: /data
      PLAINROLL_HEALTH: 0.0.0.0:9464
      TELEGRAM_WEBHOOK_LISTEN: 0.0.0.0:8443
    depends_on:
      redis:
        condition: service_healthy
    init: true
    stop_grace_period: 30s
    tmpfs: [/tmp]
    volumes:
      - data:/data
      - matrix-keys:/data/matrix
    networks: [default, store]
    ports:
      - 127.0.0.1:9464:9464
      # - 127.0.0.1:8443:8443 # for a Telegram webhook, behind your TLS proxy
    # The health check is the image's own.

  redis:
    <<: *service
    image: redis:7.4-alpine
    user: redis
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory-policy, noeviction]
    volumes:
      - games:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 10s
      timeout: 5s
      start_period: 60s

networks:
  store:
    internal: true

volumes:
  data:
  games:
  matrix-keys:
