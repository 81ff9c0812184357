# docker build -t localhost/pregen:0.2.0 .
# docker build -t localhost/pregen-tools:0.2.0 --target tools .

# Needs JDK 25, Maven, a shell and the C.utf8 locale.
ARG BUILD_IMAGE=docker.io/library/maven:3.9-eclipse-temurin-25
# Needs glibc, and a user named nobody: kpt and kustomize ask for that name.
ARG RUN_IMAGE=gcr.io/distroless/base-nossl-debian13
# Needs glibc, a user named nobody, Git, bash, curl, tar, gzip and coreutils.
ARG TOOLS_IMAGE=docker.io/library/buildpack-deps:trixie-scm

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

# For CI, and for an Argo CD sidecar that builds kustomizations and charts.
FROM ${TOOLS_IMAGE} AS tools
ARG TARGETARCH
ARG KUSTOMIZE_URL=https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv5.8.1/kustomize_v5.8.1_linux_${TARGETARCH}.tar.gz
ARG HELM_URL=https://get.helm.sh/helm-v4.2.0-linux-${TARGETARCH}.tar.gz
# A download must have one of these digests: kustomize for amd64 and arm64, then Helm for both.
ARG TOOLS_SHA256="029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d \
  0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142 \
  97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096 \
  1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670"
RUN set -e; \
    unpack() { \
      curl --fail --silent --show-error --location --output /tmp/download "$1"; \
      digest=$(sha256sum /tmp/download); \
      case $TOOLS_SHA256 in *"${digest%% *}"*) ;; *) echo "error: the digest of $1 is not in TOOLS_SHA256" >&2; exit 1 ;; esac; \
      tar -xzOf /tmp/download "$2" >"/usr/local/bin/${2##*/}"; \
      chmod 755 "/usr/local/bin/${2##*/}"; \
      rm /tmp/download; \
    }; \
    unpack "$KUSTOMIZE_URL" kustomize; \
    unpack "$HELM_URL" "linux-$TARGETARCH/helm"
# Git refuses a repository of another user, which a mounted one often is.
RUN git config --system safe.directory /source
COPY --from=build /opt/pregen /opt/pregen
ENV LANG=C.UTF-8 HOME=/tmp PATH=/opt/pregen/bin:/usr/local/bin:/usr/bin:/bin
USER 65534:65534
WORKDIR /source
ENTRYPOINT ["/opt/pregen/bin/pregen"]

# The last stage is the default target.
FROM ${RUN_IMAGE} AS function
# Java takes the encoding of file names from the locale.
COPY --from=build /usr/lib/locale/C.utf8 /usr/lib/locale/C.utf8
COPY --from=build /opt/pregen /opt/pregen
ENV LANG=C.UTF-8 PATH=/opt/pregen/bin:/usr/local/bin:/usr/bin:/bin
USER 65534:65534
# The paths of a PolicySet start here and stay within, so mounts go below it.
WORKDIR /source
ENTRYPOINT ["/opt/pregen/bin/pregen"]
