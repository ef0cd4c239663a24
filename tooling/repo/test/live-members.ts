// Reads from the packages' declarations which of the values that reach a caller have members that `structuredClone` refuses.
import ts from 'typescript';

const CLONED_WHOLE = /^(Date|RegExp|Buffer|Uint8Array|ArrayBuffer)$/;
const CONTAINERS = /^((Readonly)?(Array|Map|Set)|Promise|(Async)?(Generator|Iterable|IterableIterator))$/;

const fileOf = (symbol?: ts.Symbol): string => symbol?.declarations?.[0]?.getSourceFile().fileName ?? '';
const isForeign = (symbol?: ts.Symbol): boolean => fileOf(symbol).includes('/node_modules/');
const isObject = (type: ts.Type): boolean =>
  type.isIntersection() ? type.types.every(isObject) : Boolean(type.flags & ts.TypeFlags.Object);

/** `PACKAGE.TYPE`, or the `way` to a type that has no name of ours. */
function nameOf({ aliasSymbol, symbol }: ts.Type, way: string): string {
  const named = [aliasSymbol, symbol].find((each) => each && !each.name.startsWith('__') && !isForeign(each));
  return named ? `${/packages\/([^/]+)\/dist/.exec(fileOf(named))?.[1]}.${named.name}` : way;
}

/**
 * Follows what exported functions return, what the methods of that return, and what callbacks are given.
 * It gives each type's live members: functions, `handles`, and objects of others with methods, such as a stream.
 */
export function findLiveMembers(
  entries: ReadonlyMap<string, string>,
  handles: ReadonlySet<string>,
): Map<string, string[]> {
  const program = ts.createProgram([...entries.values()], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: ['node'],
  });
  const checker = program.getTypeChecker();
  const found = new Map<string, string[]>();
  const isLive = new Map<ts.Type, boolean>();
  const inputs = new Set<ts.Type>();

  function partsOf(type: ts.Type): readonly ts.Type[] | undefined {
    if (type.isUnion()) return type.types;
    const isContainer = checker.isTupleType(type) || CONTAINERS.test(type.symbol?.name ?? '');
    return isContainer ? checker.getTypeArguments(type as ts.TypeReference) : undefined;
  }

  function followCall(signature: ts.Signature, way: string): void {
    followResult(signature.getReturnType(), `${way}()`);
    for (const parameter of signature.parameters) followInput(checker.getTypeOfSymbol(parameter), way);
  }

  function followInput(type: ts.Type, way: string): void {
    if (inputs.has(type)) return;
    inputs.add(type);
    const parts = partsOf(type);
    if (parts) return parts.forEach((part) => followInput(part, way));
    for (const parameter of type.getCallSignatures().flatMap(({ parameters }) => parameters))
      followResult(checker.getTypeOfSymbol(parameter), `${way}(${parameter.name})`);
    for (const member of type.getProperties().filter((each) => !isForeign(each)))
      followInput(checker.getTypeOfSymbol(member), `${nameOf(type, way)}.${member.name}`);
  }

  /** Whether a value of this type is live. */
  function followResult(type: ts.Type, way: string): boolean {
    if (!isLive.has(type)) {
      // A type may hold itself.
      isLive.set(type, handles.has(nameOf(type, way)));
      isLive.set(type, inspect(type, nameOf(type, way)));
    }
    return isLive.get(type) === true;
  }

  function inspect(type: ts.Type, name: string): boolean {
    const parts = partsOf(type);
    if (parts) return parts.filter((part) => followResult(part, name)).length > 0;
    if (!isObject(type) || CLONED_WHOLE.test(type.symbol?.name ?? '')) return false;
    const calls = type.getCallSignatures();
    for (const call of calls) followCall(call, name);
    if (calls.length > 0) return true;

    const members = type.getProperties();
    if (members.some((member) => isForeign(member) && member.flags & ts.SymbolFlags.Method)) return true;
    const live = [
      ...members.map((member) => [member.name, checker.getTypeOfSymbol(member)] as const),
      ...checker.getIndexInfosOfType(type).map((info) => ['*', info.type] as const),
    ].flatMap(([key, value]) => (followResult(value, `${name}.${key}`) ? [key] : []));
    // A handle's groups of methods, such as `client.sessions`, belong to it.
    const isGroup = handles.has(/^(.*)\.\w+$/.exec(name)?.[1] ?? '');
    if (live.length > 0 && !isGroup) found.set(name, live);
    return handles.has(name) || (isGroup && live.length > 0);
  }

  for (const [id, file] of entries) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol;
    for (const exported of checker.getExportsOfModule(module)) {
      const type = checker.getTypeOfSymbol(exported);
      for (const call of [...type.getCallSignatures(), ...type.getConstructSignatures()])
        followCall(call, `${id}.${exported.name}`);
    }
  }
  return found;
}
