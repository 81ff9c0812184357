# shellcheck shell=sh disable=SC2086,SC2154
# Read by bin/pregen when its class cache is missing. Makes one, silently: without it pregen is only slower.

dump() {
  work=$(mktemp -d "$entry.XXXXXX") || return
  work=$(cd "$work" && pwd)
  set -- -cp "$jar" dev.pregen.cli.Training "$home/training" "$work/out"
  # Cached adapters are machine code for this processor, and a home folder may be shared.
  aot="-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching"
  if "$java" $flags $aot -XX:AOTCacheOutput="$work/cache" "$@"; then
    use="$aot -Xlog:aot*=off:stderr -XX:AOTCache"
  elif "$java" $flags -Xshare:off -XX:DumpLoadedClassList="$work/classes" "$@" &&
    "$java" -Xshare:dump -XX:SharedClassListFile="$work/classes" -XX:SharedArchiveFile="$work/cache" -cp "$jar"; then
    # On JDK 17, compiling sooner speeds up a run of a few hundred Namespaces, and costs a smaller one nothing.
    use="-XX:CompileThresholdScaling=0.5 -XX:SharedArchiveFile"
    # This spares a helper process for each build. Only Linux has it, and JDK 25 warns of it.
    [ "$(uname)" != Linux ] || use="-Djdk.lang.Process.launchMechanism=vfork $use"
  fi
  mv -f "$work/cache" "$entry.cache" &&
    printf '%s="%s"\n' "$use" "${work%.*}.cache" >"$work/flags" &&
    mv -f "$work/flags" "$entry.flags"
  rm -rf "$work"
}

# An empty flags file says that a run has tried. Others wait an hour before they try again, and caches go after a month.
claim() {
  mkdir -p "$cache" || return
  find "$cache" -maxdepth 1 -type f \( -name '[0-9]*.flags' -size 0 -mmin +60 -o \
    \( -name '[0-9]*.flags' -o -name '[0-9]*.cache' \) -mtime +30 \) -exec rm -f {} +
  (set -C && : >"$entry.flags")
}

if claim 2>/dev/null; then
  if [ -n "$PREGEN_WAIT_FOR_CACHE" ]; then
    (dump) </dev/null >/dev/null 2>&1
  else
    (dump) </dev/null >/dev/null 2>&1 &
  fi
fi
