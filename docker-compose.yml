name: weekline

x-weekline: &weekline
  build: .
  init: true
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    minio: { condition: service_healthy }

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  DATABASE_URL: postgres://weekline:${POSTGRES_PASSWORD:?Set it in .env}@postgres/weekline
  REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis
  S3_URL: http://weekline:${MINIO_PASSWORD:?Set it in .env}@minio:9000/weekline
  SMTP_URL: ${SMTP_URL:-}
  MAIL_FROM: ${MAIL_FROM:-}
  LOG_LEVEL: ${LOG_LEVEL:-}
  DATABASE_POOL_SIZE: ${DATABASE_POOL_SIZE:-}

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
    environment:
      <<: *settings
      ADMIN_EMAIL: ${ADMIN_EMAIL:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      RATE_LIMIT_PER_MINUTE: ${RATE_LIMIT_PER_MINUTE:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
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
      WORKER_CONCURRENCY: ${WORKER_CONCURRENCY:-}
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
    image: ${MINIO_IMAGE:-minio/minio:RELEASE.2025-01-20T14-49-07Z}
    restart: unless-stopped
    command: server /data
    environment:
      MINIO_ROOT_USER: weekline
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
