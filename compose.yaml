services:
  majiang:
    build: .
    env_file: .env
    # These win over .env: the database stays on the volume, and the health check always has a port.
    environment:
      MAJIANG_DATABASE: /data/majiang.sqlite3
      MAJIANG_METRICS_PORT: ${MAJIANG_METRICS_PORT:-9464}
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Docker's usual log grows without end.
    logging:
      driver: local

volumes:
  data:
