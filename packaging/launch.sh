# How Java is started, both in a checkout and in the archive that scripts/dist makes.
# shellcheck shell=bash

# launch JAVA JAR ARGUMENT...: becomes the program.
launch() {
  local java=$1 jar=$2 options=(-Dpetri.launcher="$0")
  shift 2
  # A broadcast writes to every socket's long-lived objects, which costs the default collector a sixth of the CPU.
  # Java refuses to start with two collectors, so one that the user has chosen stands.
  local chosen="${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}"
  [[ $chosen =~ -XX:\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC ]] || options+=(-XX:+UseParallelGC)
  # Only a server should end on the spot: the terminal client has a screen to put back.
  case ${1:-serve} in serve | -*) options+=(-XX:+ExitOnOutOfMemoryError) ;; esac
  if [ "${1:-}" = run ]; then
    # Loading classes is much of a short run, so a trial run saves them ready-made. Java does without if it cannot use them.
    local classes=${jar%.jar}-run.jsa
    if [ -w "$(dirname "$jar")" ] && [ "$jar" -nt "$classes" ]; then
      "$java" "${options[@]}" -XX:ArchiveClassesAtExit="$classes.$$" -jar "$jar" run - --generations 1000000 <<<xq4_153 &>/dev/null ||
        rm -f "$classes.$$"
      # Java makes the file read-only, so a plain mv would stop to ask before it replaces an older one.
      mv -f "$classes.$$" "$classes" 2>/dev/null || touch "$classes"
    fi
    [ ! -s "$classes" ] || options+=(-XX:SharedArchiveFile="$classes" '-Xlog:cds*=off')
    # Hashlife reads all over large tables, which is faster in large pages.
    if grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then options+=(-XX:+UseTransparentHugePages); fi
  fi
  exec "$java" "${options[@]}" -jar "$jar" "$@"
}
