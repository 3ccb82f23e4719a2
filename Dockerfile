# See docs/installing.md.
FROM node:20-slim AS node

FROM maven:3-eclipse-temurin-17 AS build
COPY --from=node /usr/local/ /usr/local/
WORKDIR /petri
COPY . .
RUN mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
RUN useradd --uid 7070 petri && install -d -o petri /data
COPY --from=build /petri/server/target/petri.jar /opt/petri/petri.jar
USER 7070
ENV PETRI_HOST=0.0.0.0 PETRI_DATA=/data
VOLUME /data
EXPOSE 7070
# Java would take only a quarter of the container's memory for its heap.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=60", "-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", "-jar", "/opt/petri/petri.jar"]
