# Part of every shell launcher. find_java JAVA sets jdk to the folder of that Java. If it is missing or older than 17,
# it sets trouble to the cause instead, and fails.
find_java() {
  if ! java_file=$(command -v "$1") || [ ! -x "$java_file" ]; then
    trouble="no Java was found${JAVA_HOME:+ in JAVA_HOME, which is $JAVA_HOME}"
    return 1
  fi
  jdk=$(dirname "$(dirname "$(readlink -f "$java_file" 2>/dev/null || echo "$java_file")")")
  if [ -f "$jdk/release" ]; then
    java_facts=$(cat "$jdk/release")
  # What stands outside a JDK, as macOS's /usr/bin/java or a version manager's shim does, may have none behind it.
  elif java_facts=$("$1" -XshowSettings:properties -version 2>&1 </dev/null); then
    jdk=$(printf '%s\n' "$java_facts" | sed -n 's/^ *java\.home = //p')
  else
    trouble="no working Java was found ($java_file says: $(printf '%s\n' "$java_facts" | head -n 1))"
    return 1
  fi
  java_version=$(printf '%s\n' "$java_facts" |
    sed -n -e 's/^JAVA_VERSION=/ version /' -e 's/ version "1\./ version "/' -e 's/.* version "\([0-9][0-9]*\).*/\1/p' | head -n 1)
  if [ "${java_version:-17}" -lt 17 ]; then
    trouble="$java_file is Java $java_version, which is too old"
    return 1
  fi
}

# Under Git Bash or Cygwin, Java is a Windows program, and wants that system's paths.
case $(uname) in
  MINGW* | MSYS* | CYGWIN*)
    separator=';'
    for_java() { cygpath -m "$1"; }
    ;;
  *)
    separator=:
    for_java() { printf '%s\n' "$1"; }
    ;;
esac

# In the C locale Java cannot open a file with an accent in its name.
case $(locale charmap 2>/dev/null) in ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;; esac
