#!/bin/bash
# Makes stand-ins for the Dockerfile's base images from this machine's files, so that the test needs no registry.
set -euo pipefail
: "${JAVA25_HOME:?must name a JDK 25; see .ci/tools}"

libraries() {
  ldd "$@" | grep -o '[[:space:]]/[^ ]*\.so[^ ]*' | tr -d '[:blank:]' | grep -v "^$JAVA25_HOME" | sort -u
}

# Like a distroless base: glibc, two users and /tmp. No shell.
mkdir -p run/etc && mkdir -m 1777 run/tmp
printf 'root:x:0:0::/root:/sbin/nologin\nnobody:x:65534:65534::/nonexistent:/sbin/nologin\n' >run/etc/passwd
libraries "$JAVA25_HOME/bin/java" "$JAVA25_HOME"/lib/{server/libjvm,libjava,libjimage,libnet,libnio,libzip}.so |
  xargs cp -L --parents -t run
tar -C run -c . | podman import -q - localhost/run-base

# Like a Maven image, but offline: the test mounts the local repository.
cp -a run build
mkdir -p build/bin build/root/.m2/repository
for program in sh cat chmod dirname expr ls mkdir readlink tr uname; do
  cp -L "$(type -P "$program")" build/bin/
done
libraries build/bin/* | xargs cp -L --parents -t build
cp -rL --parents /usr/lib/locale/C.utf8 build
# Debian's packages link to files elsewhere. Some links dangle, such as the one to the JDK's sources.
copy() { (cd "$1" && find -L . -type f -print0 | tar --null -T - -ch) | (mkdir "$2" && tar -C "$2" -x); }
copy "$JAVA25_HOME" build/jdk
copy "$(dirname "$(readlink -f "$(type -P mvn)")")/.." build/maven
echo '<settings><offline>true</offline></settings>' >build/root/.m2/settings.xml
tar -C build -c . |
  podman import -q -c 'ENV JAVA_HOME=/jdk' -c 'ENV PATH=/jdk/bin:/maven/bin:/bin' - localhost/build-base
rm -rf run build
