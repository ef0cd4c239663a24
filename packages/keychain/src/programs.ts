// How each system's program stores, prints and removes an item. No value is in an argv.
export interface KeychainProgram {
  readonly name: string;
  readonly mostBytes: number;
  store(id: string, label: string, value: string): { args: string[]; input: string };
  print(id: string): string[];
  remove(id: string): string[];
}

const SERVICE = 'slipway';

export const SECRET_TOOL: KeychainProgram = {
  name: 'secret-tool',
  // It cuts what is longer, with only a remark.
  mostBytes: 8000,
  store: (id, label, value) => ({
    args: ['store', `--label=${label}`, 'service', SERVICE, 'account', id],
    input: value,
  }),
  print: (id) => ['lookup', 'service', SERVICE, 'account', id],
  remove: (id) => ['clear', 'service', SERVICE, 'account', id],
};

export const SECURITY: KeychainProgram = {
  name: 'security',
  // With -i it reads its command from stdin, in a line of 4,096 bytes. In hex the value needs no quoting.
  mostBytes: 1900,
  store: (id, _label, value) => ({
    args: ['-i'],
    input: `add-generic-password -U -s ${SERVICE} -a ${id} -X ${Buffer.from(value).toString('hex')}\n`,
  }),
  print: (id) => ['find-generic-password', '-s', SERVICE, '-a', id, '-w'],
  remove: (id) => ['delete-generic-password', '-s', SERVICE, '-a', id],
};
