import { cliWording, wordStep } from '@slipway/errors';

export interface Unit {
  readonly name: string;
  readonly argv: readonly string[];
  /** Slipway's home. A unit holds no other variable. */
  readonly root: string;
  /** For launchd, which has no journal. */
  readonly stderrFile: string;
}

export function systemdUnit({ argv, root }: Unit): string {
  // systemd expands % everywhere, and $ in a command's arguments.
  const quote = (word: string): string => JSON.stringify(word).replaceAll('%', '%%');
  const command = ['/bin/sh', ...argv].map((word) => quote(word).replaceAll('$', '$$$$')).join(' ');
  return `# Written by ${wordStep({ action: 'install-daemon' }, cliWording)}.
[Unit]
Description=Slipway, which keeps coding agents running

[Service]
ExecStart=${command}
Environment=${quote(`SLIPWAY_HOME=${root}`)}
Restart=on-failure
RestartSec=3
# tmux and the agents are in this unit's cgroup, and must outlive the daemon.
KillMode=process
OOMPolicy=continue

[Install]
WantedBy=default.target
`;
}

export function launchdAgent({ name, argv, root, stderrFile }: Unit): string {
  const string = (text: string): string =>
    `<string>${text.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`)}</string>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(name)}
  <key>ProgramArguments</key><array>${argv.map(string).join('')}</array>
  <key>EnvironmentVariables</key><dict><key>SLIPWAY_HOME</key>${string(root)}</dict>
  <key>StandardErrorPath</key>${string(stderrFile)}
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
  <key>AbandonProcessGroup</key><true/>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
}
