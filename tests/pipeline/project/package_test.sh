#!/usr/bin/env bash
# The Debian package, used by an ordinary user in an awkward path under LANG=C, makes the same ROM as the checkout.
set -euo pipefail
build=$1
checkout_rom=$2

if ! command -v dpkg-deb >/dev/null; then
    echo "SKIPPED: this system has no dpkg"
    exit
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cpack --config "$build/CPackConfig.cmake" -B "$scratch/package" >"$scratch/cpack.log"
package=("$scratch"/package/xqpack_*.deb)
depends=$(dpkg-deb --field "${package[0]}" Depends)
for needed in cc65 libharfbuzz libicu libretro-bsnes-mercury; do
    [[ $depends == *"$needed"* ]] || { echo "the package does not depend on $needed" && exit 1; }
done
dpkg-deb --extract "${package[0]}" "$scratch/root"
for notice in notices/{libcli11-dev,libfmt-dev,retroarch-dev} fonts/licences/OFL-1.1.txt; do
    grep -qi copyright "$scratch/root/usr/share/doc/xqpack/$notice"
done
ls "$scratch"/root/usr/share/xqpack/objects/engine/system/reset.s.*.o

# The user starts with the downloads that the checkout's build made, so that the test needs no network.
home="$scratch/小 明"
mkdir -p "$home/.cache/xqpack"
cp -r "${XDG_CACHE_HOME:-$HOME/.cache}"/xqpack/{fonts,player} "$home/.cache/xqpack/" 2>/dev/null || true
as_user=(env -i "HOME=$home" "PATH=$scratch/root/usr/bin:/usr/bin:/bin" LANG=C)
if ((EUID == 0)); then
    chown -R nobody "$scratch"
    as_user=(setpriv --reuid=nobody --regid=nogroup --clear-groups "${as_user[@]}")
fi

cd "$home"
"${as_user[@]}" xqpack init "我的 game"
"${as_user[@]}" xqpack build -C "我的 game" --strict
cmp "我的 game/out/xiangqi-pack.sfc" "$checkout_rom"
[[ $("${as_user[@]}" xqref perft 2 | tail -n 1) == *1920 ]]
"${as_user[@]}" xqpack init --bare --source ja "月"
"${as_user[@]}" xqpack build -C "月" --strict
"${as_user[@]}" xqpack build -C "月" --banks

chmod -R a-w "我的 game/out"
status=0
"${as_user[@]}" xqpack build -C "我的 game" --pseudo >/dev/null 2>"$scratch/refusal" || status=$?
chmod -R u+w "我的 game/out"
((status == 2))
grep "cannot write" "$scratch/refusal"
cmp "我的 game/out/xiangqi-pack.sfc" "$checkout_rom"
