# memlab serve. docs/server.md says how to run it.
FROM node:24 AS build
WORKDIR /source
COPY . .
RUN npm run setup && npm pack --pack-destination /tmp

# Not Alpine, where onnxruntime has no binary.
FROM node:24-slim
WORKDIR /app
COPY --from=build /tmp/agent-memlab-*.tgz memlab.tgz
RUN npm install ./memlab.tgz pg@8 && npm cache clean --force && install -d -o node -g node /data

USER node
VOLUME /data
ENV MEMLAB_HOST=0.0.0.0 MEMLAB_PORT=7357 MEMLAB_DB=/data/memory.db MEMLAB_CACHE=/data/cache
EXPOSE 7357
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MEMLAB_PORT}/health`).then((it) => process.exit(it.ok ? 0 : 1))"]
# Node itself, since npx would not pass SIGTERM on.
ENTRYPOINT ["node", "node_modules/agent-memlab/dist/memlab.js"]
CMD ["serve"]
