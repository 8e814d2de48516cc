# Build it from the folder above: docker build --file deploy/Dockerfile --tag golf .
FROM python:3.11-slim

COPY pyproject.toml README.md constraints.txt /src/
COPY scorekeeper /src/scorekeeper
COPY static /src/static
COPY templates /src/templates
COPY translations /src/translations
RUN python3 -m venv /opt/golf \
    && /opt/golf/bin/pip install --quiet --no-cache-dir -c /src/constraints.txt "/src[photo,postgres]" \
    && install -d -o 10001 -g 10001 -m 700 /data

ENV PATH=/opt/golf/bin:$PATH SCOREKEEPER_DATA=/data SCOREKEEPER_PORT=9180
USER 10001:10001
VOLUME /data
EXPOSE 9180
HEALTHCHECK --start-period=1m CMD ["python3", "-c", "import http.client, os; server = http.client.HTTPConnection('127.0.0.1', int(os.environ['SCOREKEEPER_PORT'])); server.request('GET', '/health'); raise SystemExit(server.getresponse().status != 200)"]
CMD ["scorekeeper", "serve"]
