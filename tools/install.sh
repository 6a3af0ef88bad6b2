#!/bin/sh
# install.sh VENV REQUIREMENTS [PYTHON]: make VENV with a Python that the pins suit.
set -eu
venv=$1
requirements=$2
named=${3-}
cpu_index=https://download.pytorch.org/whl/cpu

# Prints which Python this is, if it is one that the pins have wheels for.
identify() {
  "$1" -c 'import ensurepip, sys
assert (3, 11) <= sys.version_info[:2] <= (3, 14)
assert sys.version_info[:3] != (3, 14, 1)  # which networkx, needed by torch, excludes
print(sys.base_prefix, sys.version)' 2>/dev/null
}

if [ -n "$named" ]; then
  set -- "$named"
else
  set -- python3 python3.11 python3.12 python3.13 python3.14
  [ ! -f "$venv/.installed" ] || set -- "$venv/bin/python" "$@"
fi
for python; do
  chosen=$(identify "$python") && break
done
if [ -z "$chosen" ]; then
  echo "Python 3.11, 3.12, 3.13 or 3.14 is needed, other than 3.14.1, with its" >&2
  echo "venv module (on Debian, python3-venv). Tried: $*" >&2
  echo "Install one, or name one: make PYTHON=/path/to/python" >&2
  exit 1
fi

if [ ! -x "$venv/bin/pip" ] || [ "$chosen" != "$(identify "$venv/bin/python")" ]; then
  echo "Making $venv with $("$python" --version)"
  rm -rf "$venv"
  "$python" -m venv "$venv"
fi
rm -f "$venv/.installed"

# The usual torch for Linux brings several GB of CUDA. But where pip has been told
# where to look, no other host is asked, unless TORCH_INDEX names one.
own="^(global|install|:env:)\.((extra-)?index-url|find-links|no-index)='[^']"
if [ "$(uname)" != Linux ] || "$venv/bin/pip" config list | grep -E "$own" >/dev/null; then
  cpu_index=
fi
torch_index=${TORCH_INDEX-$cpu_index}
if [ -n "$torch_index" ]; then
  torch=$(grep '^torch==' "$requirements")
  PIP_NO_INDEX=0 "$venv/bin/pip" install --no-deps --index-url "$torch_index" "$torch" || {
    echo "Could not get torch from $torch_index. For the usual one: make TORCH_INDEX=" >&2
    exit 1
  }
fi
"$venv/bin/pip" install -r "$requirements"
echo "$named" >"$venv/.installed"
