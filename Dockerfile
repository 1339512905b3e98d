FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --uid 10001 --no-create-home majiang \
    && install -d -o majiang -g majiang /data

USER 10001
WORKDIR /data
VOLUME /data
ENV MAJIANG_DATABASE=/data/majiang.sqlite3 MAJIANG_METRICS_PORT=9464 PYTHONUNBUFFERED=1

HEALTHCHECK --start-period=60s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['MAJIANG_METRICS_PORT']), timeout=5); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]

ENTRYPOINT ["majiang"]
CMD ["run"]
