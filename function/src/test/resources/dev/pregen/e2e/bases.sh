#!/bin/bash
# Makes stand-ins for the Dockerfile's base images from this machine's files, so that the test needs no registry.
set -euo pipefail
: "${JAVA25_HOME:?must name a JDK 25; see .ci/tools}"

# Copies the libraries that programs need into a root. conda-forge's JDK keeps some of its own beside it.
libraries() {
  local root=$1 library
  shift
  mkdir -p "$root/usr/lib"
  ldd "$@" | grep -o '[[:space:]]/[^ ]*\.so[^ ]*' | tr -d '[:blank:]' | xargs realpath -s | sort -u | while read -r library; do
    case $library in
      "$JAVA25_HOME"/*) ;;
      /lib* | /usr/lib*) cp -L --parents "$library" "$root" ;;
      *) cp -L "$library" "$root/usr/lib" ;;
    esac
  done
}

programs() {
  local root=$1 program
  shift
  mkdir -p "$root/bin"
  for program; do
    cp -L "$(PATH=/usr/bin:/bin type -P "$program")" "$root/bin"
  done
  libraries "$root" "$root"/bin/*
}

# Like a distroless base: glibc, two users and /tmp. No shell.
mkdir -p run/etc && mkdir -m 1777 run/tmp
printf 'root:x:0:0::/root:/sbin/nologin\nnobody:x:65534:65534::/nonexistent:/sbin/nologin\n' >run/etc/passwd
libraries run "$JAVA25_HOME/bin/java" "$JAVA25_HOME"/lib/{server/libjvm,libjava,libjimage,libnet,libnio,libzip}.so
tar -C run -c . | podman import -q - localhost/run-base

# Like a Maven image, but offline: the test mounts the local repository.
cp -a run build
mkdir -p build/root/.m2/repository
programs build sh cat chmod dirname expr ls mkdir readlink tr uname
cp -rL --parents /usr/lib/locale/C.utf8 build
# Debian's packages link to files elsewhere. Some links dangle, such as the one to the JDK's sources.
copy() { (cd "$1" && find -L . -type f -print0 | tar --null -T - -ch) | (mkdir "$2" && tar -C "$2" -x); }
copy "$JAVA25_HOME" build/jdk
copy "$(dirname "$(readlink -f "$(type -P mvn)")")/.." build/maven
echo '<settings><offline>true</offline></settings>' >build/root/.m2/settings.xml
tar -C build -c . |
  podman import -q -c 'ENV JAVA_HOME=/jdk' -c 'ENV PATH=/jdk/bin:/maven/bin:/bin' - localhost/build-base

# Like Debian with Git and curl.
cp -a run tools
mkdir -p tools/usr/local/bin
programs tools sh bash chmod curl git gzip rm sha256sum tar
cp -rL --parents /usr/lib/locale/C.utf8 tools
tar -C tools -c . | podman import -q -c 'ENV PATH=/usr/local/bin:/bin' - localhost/tools-base
rm -rf run build tools

# The releases of kustomize and Helm, packed as their makers pack them.
arch=$(dpkg --print-architecture)
mkdir -p downloads "linux-$arch"
cp -L "$(type -P helm)" "linux-$arch"
tar -I 'gzip -1' -cf downloads/helm.tar.gz "linux-$arch"
tar -I 'gzip -1' -chf downloads/kustomize.tar.gz -C "$(dirname "$(type -P kustomize)")" kustomize
rm -r "linux-$arch"
