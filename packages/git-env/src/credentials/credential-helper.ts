// The credential helper of one host, as shell code that holds no secret. `printf` is built in, so no token is in an argv.
import type { ConfigEntry } from '../git/config-block.js';
import { endingsOf } from '../precedence/address.js';

/** A credential for a path, or with an empty one for the whole host. `id` ends the names of its two variables. */
export interface Route {
  readonly path: string;
  readonly id: string;
  /** Its token can be replaced while the launch runs. */
  readonly renewal?: object;
}

// With no token, `quit` stops git from asking elsewhere.
const ANSWER = String.raw`test "$1" = get || return 0; test -n "$token" || { echo quit=1; return; }; printf 'username=%s\npassword=%s\n' "$user" "$token"`;

// The program prints the token to use. Git tells of a refusal with `erase`, after which it gives up that command.
const RENEW = [
  'if test -n "$id" && test -x "$SLIPWAY_GIT_RENEWER"; then case $1 in',
  'get) token=$("$SLIPWAY_GIT_RENEWER" git-token get $id </dev/null) || token=$given;;',
  `erase) old=$({ test -z "$request" && cat || printf %s "$request"; } | sed -n 's/^password=//p');`,
  'new=$(printf %s "$old" | "$SLIPWAY_GIT_RENEWER" git-token erase $id) && test "$new" != "$old" &&',
  `echo 'slipway: The token was refused, and has been renewed. Run the command again.' >&2;; esac; fi`,
].join(' ');

// Git has decoded the path. It keeps `..` and doubled slashes, which never reach the forge.
const READ_PLACE = [
  `request= place=; set -f; while IFS= read -r line && test -n "$line"; do request="$request$line\n"`,
  'case $line in path=*) IFS=/; for part in ${line#path=}; do case $part in ""|.) ;; ..) place=${place%/*};; *) place=$place/$part;; esac; done; unset IFS;; esac; done',
].join('; ');

/**
 * Git compares paths by case, and forges do not. So the helper takes the whole host and compares the paths itself.
 * `routes` has the longest path first.
 */
export function configureHost(origin: string, routes: readonly Route[]): ConfigEntry[] {
  const use = ({ id, renewal }: Route): string =>
    `user=$SLIPWAY_GIT_USER_${id} token=$SLIPWAY_GIT_TOKEN_${id}${renewal ? ` id=${id}` : ''}`;
  const paths = routes.filter(({ path }) => path);
  const whole = routes.find(({ path }) => !path);
  const otherwise = whole ? use(whole) : `${askOwnHelpers(origin)}; return`;
  const cases = paths.map((route) => `${patternFor(route.path)}) ${use(route)};;`).join(' ');
  const choose = cases ? `${READ_PLACE}; case $place/ in ${cases} *) ${otherwise};; esac` : otherwise;
  const steps = routes.some(({ renewal }) => renewal)
    ? `unset id token given request old new; ${choose}; given=$token; ${RENEW}`
    : choose;
  return [
    // An empty one clears the helpers before it.
    [`credential.${origin}.helper`, ''],
    [`credential.${origin}.helper`, `!f() { ${steps}; ${ANSWER}; }; f`],
    ...(cases ? [[`credential.${origin}.useHttpPath`, 'true'] as const] : []),
  ];
}

function patternFor(path: string): string {
  const anyCase = (char: string): string =>
    /[a-z]/i.test(char)
      ? `[${char.toLowerCase()}${char.toUpperCase()}]`
      : /[\w/.-]/.test(char)
        ? char
        : `\\${char}`;
  return endingsOf(path)
    .map((ending) => `${Array.from(decode(path) + ending, anyCase).join('')}/*`)
    .join('|');
}

function decode(path: string): string {
  return process.getBuiltinModule('node:querystring').unescape(path);
}

/** The rest of the host is the user's, so the request goes to a git that does not see the entries above. */
function askOwnHelpers(origin: string): string {
  const own = `credential.${origin}.`;
  return [
    'test -z "$SLIPWAY_GIT_ASKING" || return 0; export SLIPWAY_GIT_ASKING=1',
    `n=0; while test $n -lt "\${GIT_CONFIG_COUNT:-0}"; do eval "key=\\$GIT_CONFIG_KEY_$n"; case $key in '${own}'*) export "GIT_CONFIG_KEY_$n=slipway.hidden";; esac; n=$((n+1)); done`,
    `while :; do case $GIT_CONFIG_PARAMETERS in *"'${own}"*) GIT_CONFIG_PARAMETERS=\${GIT_CONFIG_PARAMETERS%%"'${own}"*}"'slipway."\${GIT_CONFIG_PARAMETERS#*"'${own}"};; *) break;; esac; done`,
    'case $1 in get) action=fill;; store) action=approve;; erase) action=reject;; *) return 0;; esac',
    String.raw`printf '%s\n' "$request" | git credential $action || echo quit=1`,
  ].join('; ');
}
