/** Does the work for many callers in one go: those that come while one batch is at work make up the next. */
export function createBatcher<Item, Result>(
  work: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  let gathering: { readonly items: Item[]; readonly results: Promise<Result[]> } | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function gather(): NonNullable<typeof gathering> {
    const items: Item[] = [];
    const results = last
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => {
        gathering = undefined;
        return work(items);
      });
    last = results.catch(() => {});
    return { items, results };
  }

  return async (item) => {
    const { items, results } = (gathering ??= gather());
    const index = items.push(item) - 1;
    return (await results)[index] as Result;
  };
}
