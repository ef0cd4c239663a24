// zsh runs deferred work (zsh-defer, zinit's turbo mode, `sched`, `zle -F`) while its line editor waits for a key, which
// under -c it never does. So the probe calls that work itself. On a pty the files would take the probe for a person:
// they would start tmux, ask questions, and save a prompt drawn for a terminal that nobody has.
import { quote } from '@slipway/exec-line';

// What is due this soon after the prompt counts. It is run at once, with the clock put forward.
const HORIZON_SECONDS = 5;
// A descriptor does not tell whether it will ever be ready. In hundredths of a second, for all of them together.
const MOST_WAIT = 120;
const WAIT_AFTER_EVENT = 5;
// Ends a handler that never takes itself off a closed descriptor.
const MOST_CALLS = 300;
// These only draw the prompt, and some listen for as long as the shell lives.
const PROMPT_HANDLERS = '_p9k_*|_gitstatus_*|_omz_async_*|_zsh_autosuggest_*|.autocomplete*';

// `_slipway_next` puts the next command into `_slipway_job`, or fails when there is none.
const FUNCTIONS = `
zmodload zsh/zselect zsh/sched zsh/datetime zsh/zleparameter zsh/zutil
typeset -gi _slipway_wait=${MOST_WAIT} _slipway_calls=0 _slipway_ahead=0
typeset -ga _slipway_jobs _slipway_hooks
_slipway_hooks=($precmd_functions)

_slipway_add_widget() {
  [[ $widgets[$1] != user:* ]] || _slipway_jobs+=("\${(q)widgets[$1]#user:} $2")
}

_slipway_add_ready() {
  local line fd; local -a words ready; local -A handlers
  zle -F >|$_slipway_list
  for line in \${(f)"$(<$_slipway_list)"}; do
    words=(\${(z)line})
    [[ $words[-1] == (${PROMPT_HANDLERS}) ]] || handlers[$words[-2]]=$words[3]:\${(Q)words[-1]}
  done
  (( $#handlers )) || return
  until zselect -t 1 -a ready -r \${(k)handlers}; do (( --_slipway_wait > 0 )) || return; done
  fd=$ready[2+_slipway_calls%($#ready-1)]
  if [[ $handlers[$fd] == -w:* ]]; then _slipway_add_widget \${handlers[$fd]#*:} $fd
  else _slipway_jobs+=("\${(q)handlers[$fd]#*:} $fd"); fi
}

_slipway_add_due() {
  while (( $#zsh_scheduled_events && _slipway_ahead < ${HORIZON_SECONDS} && ! $#_slipway_jobs )); do
    (( ++_slipway_ahead ))
    while (( $#zsh_scheduled_events )) && (( \${zsh_scheduled_events[1]%%:*} <= EPOCHSECONDS + _slipway_ahead )); do
      _slipway_jobs+=("\${zsh_scheduled_events[1]#*:*:}")
      sched -1
    done
  done
  (( _slipway_wait > ${WAIT_AFTER_EVENT} )) || _slipway_wait=${WAIT_AFTER_EVENT}
}

_slipway_add_new_hooks() {
  local hook
  for hook in \${precmd_functions:|_slipway_hooks}; do _slipway_jobs+=("\${(q)hook}"); done
  _slipway_hooks+=($precmd_functions)
}

_slipway_next() {
  (( ! $#_zsh_defer_tasks )) || _zsh_defer_tasks=("\${(@)_zsh_defer_tasks/#<0-${HORIZON_SECONDS * 100}> /0 }")
  (( $#_slipway_jobs || ++_slipway_calls > ${MOST_CALLS} )) || _slipway_add_ready
  (( $#_slipway_jobs )) || _slipway_add_due
  (( $#_slipway_jobs )) || _slipway_add_new_hooks
  (( $#_slipway_jobs )) || return
  typeset -g _slipway_job=$_slipway_jobs[1]
  shift _slipway_jobs
}

() {
  local widget; local -a hooked
  zstyle -a zle-line-init widgets hooked
  for widget in \${\${(on)hooked}#<->:}; do _slipway_add_widget $widget; done
}`;

// Outside the functions above, so that the work runs under the user's own options.
const RUN_JOB =
  'function _slipway_run { (( ! _slipway_ahead )) || \\builtin local -h EPOCHSECONDS=$(( EPOCHSECONDS + _slipway_ahead )); \\builtin eval "$_slipway_job"; }';

/**
 * zsh code for just after the hooks of the first prompt. A shell that has deferred nothing runs only a few builtins.
 * @param listFile A private file, which takes listings without the cost of a subshell.
 * @param beforeWork A command to run first, if there is any work.
 */
export function runDeferred(listFile: string, beforeWork: string): string {
  const list = quote(listFile);
  const work = [
    beforeWork,
    // Under `allexport`, the variables here would be in the answer.
    '\\builtin unsetopt aliases allexport',
    `_slipway_list=${list}`,
    `\\builtin emulate zsh +o aliases -c ${quote(FUNCTIONS)}`,
    '\\builtin setopt aliases',
    RUN_JOB,
    'while _slipway_next; do _slipway_run; done',
  ];
  return [
    '(( ! ${+functions[zle-line-init]} )) || \\zle-line-init',
    `{ \\builtin zmodload -e zsh/zle && \\builtin zle -F; \\builtin zmodload -e zsh/sched && \\builtin sched; } >|${list}`,
    `if [[ -s ${list} || \${+functions[azhw:zle-line-init]} == 1 ]]; then ${work.join('; ')}; fi`,
  ].join('; ');
}
