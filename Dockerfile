# docker build -t localhost/pregen:0.1.0 .

# Needs JDK 25, Maven, a shell and the C.utf8 locale.
ARG BUILD_IMAGE=docker.io/library/maven:3.9-eclipse-temurin-25
# Needs glibc, and a user named nobody: kpt and kustomize ask for that name.
ARG RUN_IMAGE=gcr.io/distroless/base-nossl-debian12

FROM ${BUILD_IMAGE} AS build
ENV LC_ALL=C.UTF-8
RUN jlink --add-modules java.base,java.logging,jdk.unsupported --strip-java-debug-attributes \
      --no-header-files --no-man-pages --output /opt/pregen/java

WORKDIR /build
COPY pom.xml ./
COPY function/pom.xml function/
COPY function/src/main function/src/main
RUN mvn -B -q -Dquick -Dmaven.test.skip package

# The image has no shell, so the command is the jar itself behind a #! line, and its flags are in a file.
# The JVM's warnings would go to stdout. Without compressed pointers, a large machine would refuse the AOT cache.
# Cached adapters are machine code for the processor that built the image.
WORKDIR /build/function/src/main/dist/training
RUN mkdir /opt/pregen/bin && \
    echo '#!/opt/pregen/java/bin/java @/opt/pregen/flags' | cat - /build/function/target/quick/pregen.jar >/opt/pregen/bin/pregen && \
    flags='-Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
      -XX:-UsePerfData -XX:MaxRAMPercentage=75 -XX:+UseCompressedOops -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching' && \
    /opt/pregen/java/bin/java $flags -XX:AOTCacheOutput=/opt/pregen/classes.aot -jar /opt/pregen/bin/pregen \
      <resource-list.yaml >/dev/null && \
    echo $flags -XX:AOTCache=/opt/pregen/classes.aot -jar >/opt/pregen/flags && \
    chmod -R a+rX /opt/pregen && chmod a+x /opt/pregen/bin/pregen
COPY LICENSE /opt/pregen/

FROM ${RUN_IMAGE}
# Java takes the encoding of file names from the locale.
COPY --from=build /usr/lib/locale/C.utf8 /usr/lib/locale/C.utf8
COPY --from=build /opt/pregen /opt/pregen
ENV LANG=C.UTF-8 PATH=/opt/pregen/bin:/usr/local/bin:/usr/bin:/bin
USER 65534:65534
# The paths of a PolicySet start here and stay within, so mounts go below it.
WORKDIR /source
ENTRYPOINT ["/opt/pregen/bin/pregen"]
