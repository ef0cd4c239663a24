import { accessSync, constants, readFileSync } from 'node:fs';
import { join } from 'node:path';

type Script = 'shims/gh' | 'batch/ssh' | 'askpass-false' | 'gpg-batch';

// None of these holds a secret or depends on a launch, so all launches share them. `@{` stands for the shell's `${`.
const SCRIPTS: Record<Script, string> = {
  'shims/gh': String.raw`# gh with the managed git credential, and never the user's own login.
set -f
is_shim() { { read -r line && read -r line; } <"$1"; [ "$line" = '# Written by Slipway.' ]; }
line= real= saved=$IFS IFS=:
for folder in $PATH; do
  if [ -f "$folder/gh" ] && [ -x "$folder/gh" ] && ! is_shim "$folder/gh"; then real=$folder/gh; break; fi
done
IFS=$saved
[ -n "$real" ] || { echo 'gh: not installed' >&2; exit 127; }

named=$GH_REPO previous= host=$GH_HOST implied=
for word; do
  case $previous in -R|--repo) named=$word ;; --hostname) named=$word// ;; esac
  case $word in --repo=* | -R=*) named=@{word#*=} ;; -R?*) named=@{word#-R} ;; --hostname=*) named=@{word#*=}// ;; esac
  # A repository can also be an argument, but not the value of a flag such as --body.
  case $1:$previous:$word in
    *:-*:*) ;;
    api:*:repos/*/* | api:*:/repos/*/*) implied=@{implied:-@{word#*repos/}} ;;
    api:*:orgs/* | api:*:/orgs/*) implied=@{implied:-@{word#*orgs/}} ;;
    repo:*:*/* | *:*:http*://*/*/*) implied=@{implied:-$word} ;;
  esac
  previous=$word
done
host=$(printf '%s\n' "@{host:-github.com}" | tr A-Z a-z)
case $named in '' | */*/* | *:*) ;; *) named=$host/$named ;; esac
case $1:$implied in *: | *:*:* | repo:*.*/*/*) ;; *'{owner}'*) implied= ;; *) implied=$host/$implied ;; esac
place=@{named:-$implied}
[ -n "$place" ] || place=$(git remote get-url origin 2>/dev/null)
# As the forge reads it: in any case, and with or without a scheme, a user, a default port and .git.
place=$(printf '%s/\n' "$place" | tr A-Z a-z | sed -e '/:\/\//!s|^\([^/]*@[^/:]*\):|\1/|' -e '/^ssh:/s|:[0-9][0-9]*/|/|' \
  -e 's|^[a-z+]*://||' -e 's|^[^/]*@||' -e 's|:443/|/|' -e 's|^www\.github|github|' -e 's|^ssh\.github|github|' -e 's|//*|/|g' -e 's|\.git/|/|')

# The most specific entry comes first. For a whole host, the last one is the most general.
match= same= usual= any=
for entry in $SLIPWAY_GH_HOSTS; do
  prefix=@{entry%=*} any=$entry
  case $place in "$prefix"*) match=@{match:-$entry} ;; esac
  [ "@{prefix%%/*}" != "@{place%%/*}" ] || same=$entry
  [ "@{prefix%%/*}" != "$host" ] || usual=$entry
done
entry=@{match:-$same}
[ -n "$entry$named" ] || entry=@{usual:-$any}
id=@{entry##*=} token= renews=
case $id in '' | *[!0-9A-F]*) ;; *) eval "token=\$SLIPWAY_GIT_TOKEN_$id renews=\$SLIPWAY_GIT_URL_$id" ;; esac
[ -n "$token" ] || { echo 'gh: Slipway has no managed credential for this host, and will not use your own login' >&2; exit 4; }

unset GH_TOKEN GITHUB_TOKEN GH_ENTERPRISE_TOKEN GITHUB_ENTERPRISE_TOKEN
export GH_HOST="@{entry%%/*}" GH_CONFIG_DIR="@{0%/*}/../gh-config"
use() { case $GH_HOST in github.com | *.ghe.com) export GH_TOKEN="$1" ;; *) export GH_ENTERPRISE_TOKEN="$1" ;; esac; }
[ -x "$SLIPWAY_GIT_RENEWER" ] || renews=
[ -z "$renews" ] || { new=$("$SLIPWAY_GIT_RENEWER" git-token get "$id" </dev/null) && token=$new; }
use "$token"
[ -n "$renews" ] && [ ! -t 2 ] || exec "$real" "$@"

# gh tells of a refusal only in its words, so they are read on their way.
exec 3>&1
ending=$({ { "$real" "$@" 2>&1 >&3 3>&- 4>&-; echo "status $?" >&4; } | {
  while IFS= read -r line || [ -n "$line" ]; do
    printf '%s\n' "$line" >&2
    case $line in *'HTTP 401'* | *'Bad credentials'*) echo refused ;; esac
  done >&4
}; } 4>&1)
status=@{ending##*status } status=@{status%%[!0-9]*}
case $status:$ending in 0:*) exit 0 ;; *refused*) ;; *) exit "$status" ;; esac
new=$(printf %s "$token" | "$SLIPWAY_GIT_RENEWER" git-token erase "$id") && [ "$new" != "$token" ] || exit "$status"
# What it has read from stdin would be missing the second time.
case " $* " in
  *[' =@']'- '* | *' secret set '* | *' variable set '* | *' gist create '* | *' workflow run '* | *'-key add '* | *'/dev/'*)
    echo 'slipway: The token was refused, and has been renewed. Run the command again.' >&2; exit "$status" ;;
esac
use "$new"
exec "$real" "$@" 3>&-
`.replaceAll('@{', '${'),

  // Git knows OpenSSH by the name of the file.
  'batch/ssh': `# ssh that fails where it would ask.
exec "\${SLIPWAY_SSH:-ssh}" -oBatchMode=yes "$@"
`,

  'askpass-false': `# Answers nothing. After a failed password prompt ssh would send an empty password, so that ssh is ended.
case $1 in *[Pp]assphrase* | *yes/no* | *PIN* | *resence*) ;; *) kill "$PPID" ;; esac
exit 1
`,

  'gpg-batch': `# Signs with a key that is unlocked, and fails where gpg would ask.
exec "\${SLIPWAY_GPG:-gpg}" --batch --no-tty --pinentry-mode error "$@"
`,
};

/** The path of a helper script under `folder`, which is written if it is missing or differs. */
export async function installScript(folder: string, name: Script): Promise<string> {
  const file = join(folder, name);
  const content = `#!/bin/sh\n# Written by Slipway.\n${SCRIPTS[name]}`;
  if (!holds(file, content))
    await (await import('@slipway/store')).updateFile(file, () => content, { mode: 0o700 });
  return file;
}

function holds(file: string, content: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return readFileSync(file, 'utf8') === content;
  } catch {
    return false;
  }
}
