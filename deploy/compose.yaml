# The room behind Caddy, which gets and renews its certificate. See docs/hosting.md.
services:
  room:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      GINRUMMY_PUBLIC_URL: "https://${DOMAIN:?Put DOMAIN=gin.example.org in the file .env}"
      # The room publishes no port, so only Caddy can reach it.
      GINRUMMY_TRUSTED_PROXIES: "*"
    volumes:
      - room:/data
    restart: unless-stopped
    # The room takes up to ten seconds to finish what is under way.
    stop_grace_period: 20s

  caddy:
    image: caddy:2
    environment:
      DOMAIN: "${DOMAIN}"
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  room:
  certificates:
