# It names the containers and volumes. It has no default: a fixed one, or the folder's name, would let
# a second checkout replace the first.
name: ${COMPOSE_PROJECT_NAME:?Set it in .env. To keep the data of Weekline 0.1.0, set it to weekline. For a new studio, see .env.example}

x-weekline: &weekline
  build: .
  init: true
  restart: unless-stopped
  volumes:
    - ./certificates:/certificates:ro
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    minio: { condition: service_healthy }

# An empty value counts as unset.
x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
  DATABASE_URL: ${DATABASE_URL:-postgres://weekline:${POSTGRES_PASSWORD}@postgres/weekline}
  REDIS_URL: ${REDIS_URL:-redis://:${REDIS_PASSWORD}@redis}
  S3_URL: ${S3_URL:-http://${MINIO_ACCESS_KEY}:${MINIO_PASSWORD}@minio:9000/weekline}
  ADMIN_EMAIL: ${ADMIN_EMAIL:-}
  ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}
  DISCORD_URL: ${DISCORD_URL:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  METRICS_TOKEN: ${METRICS_TOKEN:-}
  NODE_EXTRA_CA_CERTS: ${NODE_EXTRA_CA_CERTS:-}
  RATE_LIMIT_PER_MINUTE: ${RATE_LIMIT_PER_MINUTE:-}
  REDIS_PREFIX: ${REDIS_PREFIX:-}
  SAMPLE_PASSWORD: ${SAMPLE_PASSWORD:-}
  SMTP_URL: ${SMTP_URL:-}
  TRUST_PROXY: ${TRUST_PROXY:-}
  WORKER_CONCURRENCY: ${WORKER_CONCURRENCY:-}
  WORKER_QUEUES: ${WORKER_QUEUES:-}

x-health: &health
  interval: 5s
  timeout: 5s
  retries: 12

services:
  api:
    <<: *weekline
    command: api
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    environment: *settings
    healthcheck:
      <<: *health
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:3000/health/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"

  worker:
    <<: *weekline
    command: worker
    environment:
      <<: *settings
      HEARTBEAT_FILE: /tmp/heartbeat
    healthcheck:
      <<: *health
      test: find /tmp/heartbeat -newermt '-20 seconds' | grep -q .

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: -c jit=off
    environment:
      POSTGRES_USER: weekline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *health
      test: pg_isready --host 127.0.0.1 --username weekline

  redis:
    image: redis:7.2
    restart: unless-stopped
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set it in .env}
    command:
      - --requirepass
      - ${REDIS_PASSWORD:?Set it in .env}
      - --maxmemory-policy
      - noeviction
    volumes:
      - redis:/data
    healthcheck:
      <<: *health
      test: redis-cli ping | grep -q PONG

  minio:
    image: ${MINIO_IMAGE:-pgsty/silo:RELEASE.2026-11-12T00-00-00Z}
    restart: unless-stopped
    command: server /data
    environment:
      MINIO_ROOT_USER: ${MINIO_ACCESS_KEY:?Set it in .env, to the output of openssl rand -hex 10}
      MINIO_ROOT_PASSWORD: ${MINIO_PASSWORD:?Set it in .env}
      MINIO_UPDATE: 'off'
      MINIO_BROWSER: 'off'
    volumes:
      - minio:/data
    healthcheck:
      <<: *health
      test: [CMD, mc, ready, local]

volumes:
  postgres:
  redis:
  minio:
