#!/usr/bin/env bash
# Tries a tiny run, load and live compare of the packaged jar on other platforms, in an awkward folder.
# Usage: platforms.sh [--jar FILE] SCRATCH [PLATFORM...]
#   windows  Windows' JDK 17, under Wine
#   aarch64  Debian's JDK 17 for aarch64, under qemu
#   jdk21    JDK 21
# The default is all three, on the benchmarks.jar of this clone. Needs Debian 12 on x86-64, Python 3 and
# micromamba, but not root. Whatever else it needs is unpacked into SCRATCH, and reused from there.
# Exits 1 if a command fails its check, and 2 if the trial cannot be made.
set -euo pipefail
export LC_ALL=C.UTF-8
usage="Usage: platforms.sh [--jar FILE] SCRATCH [windows|aarch64|jdk21]..."

refuse() {
  echo "$1" >&2
  exit 2
}

jar=$(dirname "$0")/../../benchmarks.jar
if [[ ${1:-} == --jar ]]; then
  (($# >= 2)) || refuse "$usage"
  jar=$2
  shift 2
fi
[[ -n ${1:-} && $1 != -* && ! $1 =~ ^(windows|aarch64|jdk21)$ ]] || refuse "$usage"
scratch=$(realpath -m "$1")
shift
(($#)) || set -- windows aarch64 jdk21
for platform; do
  [[ $platform =~ ^(windows|aarch64|jdk21)$ ]] || refuse "There is no platform '$platform'. $usage"
done
[[ -f $jar ]] || refuse "There is no $jar. Run mvn package, or give --jar."
for tool in apt-get dpkg micromamba python3; do
  command -v "$tool" > /dev/null || refuse "This needs $tool on the PATH."
done
mkdir -p "$scratch"

# Unpacks Debian's packages, and those that they need, with an apt state of its own.
# Arguments: the tree, its architecture, a dpkg status file of what is there already, and the packages.
unpack() {
  local tree=$1 state=$1.apt deb link
  local options=(-qq -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o "Dir::State::status=$3"
    -o "Dir::State=$state" -o "Dir::Cache=$state" -o Debug::NoLocking=true)
  shift 3
  mkdir -p "$tree" "$state/lists/partial" "$state/archives/partial"
  apt-get "${options[@]}" update
  apt-get "${options[@]}" install -y --download-only --reinstall --no-install-recommends "$@"
  for deb in "$state"/archives/*.deb; do
    dpkg -x "$deb" "$tree"
  done
  rm -r "$state"
  find "$tree" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
    ln -sfn "$tree$(readlink "$link")" "$link"
  done
}

conda_jdk() {
  micromamba create -q -y -r "$scratch/conda" -p "$1" --override-channels -c conda-forge --platform "$2" "openjdk=$3"
}

# Writes a script that runs a command, with the script's arguments after it.
launcher() {
  local file=$1
  shift
  printf '#!/bin/bash\nexec %s"$@"\n' "$(printf '%q ' "$@")" > "$file"
  chmod +x "$file"
}

# Each of these fills the folder $home, and leaves a launcher named java in it.
install_jdk21() {
  conda_jdk "$home/jdk" linux-64 21
  launcher "$home/java" "$home/jdk/lib/jvm/bin/java"
}

install_aarch64() {
  local jdk=$home/tree/usr/lib/jvm/java-17-openjdk-arm64 program
  touch "$home/empty"
  unpack "$home/qemu" amd64 "$home/empty" qemu-user-static
  unpack "$home/tree" arm64 "$home/empty" openjdk-17-jre-headless
  # The JVM starts these two itself, and the kernel cannot run them.
  for program in "$jdk/bin/java" "$jdk/lib/jspawnhelper"; do
    mv "$program" "$program.real"
    launcher "$program" "$home/qemu/usr/bin/qemu-aarch64-static" -L "$home/tree" "$program.real"
  done
  launcher "$home/java" "$jdk/bin/java"
}

install_windows() {
  local usr=$home/tree/usr
  local zlib=$usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
  # JDK 21 crashes on this Wine.
  conda_jdk "$home/jdk" win-64 17
  unpack "$home/tree" amd64 /var/lib/dpkg/status wine wine64 libwine libz-mingw-w64 fonts-wine
  # Unpacking leaves this library out of Wine's folder, where it loads only with the mark of a built-in one.
  cp "$usr/x86_64-w64-mingw32/lib/zlib1.dll" "$zlib"
  printf 'Wine builtin DLL\0' | dd "of=$zlib" bs=1 seek=64 conv=notrunc status=none
  # Debian's script looks for the server under /usr alone.
  launcher "$usr/lib/wine/wineserver" "$usr/lib/wine/wineserver64"
  local wine=(env "WINEPREFIX=$home/prefix" WINEDEBUG=-all "WINEDLLOVERRIDES=mscoree,mshtml=;winemenubuilder.exe=d"
    "WINELOADER=$usr/lib/wine/wine64"
    "LD_LIBRARY_PATH=$usr/lib/x86_64-linux-gnu:$home/tree/lib/x86_64-linux-gnu" "$usr/lib/wine/wine64")
  "${wine[@]}" wineboot -i
  launcher "$home/java" "${wine[@]}" "$home/jdk/Library/lib/jvm/bin/java.exe"
}

# Arguments: the command, and its JSON. Prints what was measured, or fails with what was not.
check() {
  python3 - "$@" << 'PYTHON'
import json, sys

command, file = sys.argv[1:]
try:
    with open(file, encoding="utf-8") as text:
        report = json.load(text)
except ValueError as error:
    sys.exit(f"its output is not JSON: {error}")
field, expected = {"run": ("median", 2), "load": ("maxPerSecond", 1), "compare": ("ratio", 1)}[command]
measured = [case for case in report["cases"] if (case[field] or 0) > 0 and not case.get("failed")]
if len(measured) != expected or report["notMeasured"]:
    sys.exit(f"{len(measured)} of {expected} cases measured; left out: {report['notMeasured']}")
if command == "load" and not all(step["completed"] for step in measured[0]["steps"]):
    sys.exit("no call was made at the offered rate")
if command == "compare" and not report["paired"]:
    sys.exit("the sides were not measured in pairs")
print(f"{len(measured)} of {expected} cases measured")
PYTHON
}

try() {
  local command=$1 start=$SECONDS code=0 result
  # A temporary folder of its own keeps it away from a real run's lock.
  (cd "$folder" && timeout 20m "$home/java" -Djava.io.tmpdir=tmp -jar benchmarks.jar "$@" \
    --format json --out "$command n°1" < /dev/null > "$command.json" 2> "$command.log") || code=$?
  if ((code != 0)); then
    result="exit code $code"
  elif [[ ! -s "$folder/$command n°1/report.html" ]]; then
    result="it wrote no report"
  elif result=$(check "$command" "$folder/$command.json" 2>&1); then
    echo "ok: $platform $command: $result, in $((SECONDS - start)) s"
    return
  fi
  echo "FAILED: $platform $command: $result. See $folder/$command.log"
  status=1
}

status=0
for platform; do
  home=$scratch/$platform
  if [[ ! -x $home/java ]]; then
    echo "Installing $platform into $home" >&2
    if [[ -e $home && ! -e $home/install.log ]]; then
      refuse "$home is not from this script. Give another scratch folder."
    fi
    rm -rf "$home"
    mkdir "$home"
    # In the background, since a function that is part of a condition would not stop at an error.
    "install_$platform" > "$home/install.log" 2>&1 &
    wait $! || refuse "$platform does not install. See $home/install.log"
  fi
  version=$("$home/java" -version 2>&1) || refuse "The JDK of $platform does not start: $version"
  echo "$platform: $(grep -m 1 ' version ' <<< "$version" | tr -d '\r')"

  folder="$home/mes résultats"
  rm -rf "$folder"
  mkdir -p "$folder/tmp"
  cp "$jar" "$folder/benchmarks.jar"
  try run --profile quick --only Pss.sign --bits 1024 --provider SunRsaSign,BC
  try load --algorithm RS256 --bits 1024 --threads 1 --rate 20 --duration 2s
  # An emulator's times mean nothing, so the threshold is one that noise cannot reach.
  try compare benchmarks.jar benchmarks.jar --measure-all --only Pss.verify --bits 1024 --provider BC \
    --warm-up 300ms --threshold 900% --budget 1s
done
exit "$status"
