name: Publish

# By hand, on main, after `pnpm changeset version` has been merged.
on: workflow_dispatch

concurrency: publish

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Refuse changes that have no version yet
        run: test -z "$(find .changeset -name '*.md')"
      - run: pnpm install --frozen-lockfile && pnpm build
      - name: Name this repository in each package, as provenance requires
        run: |
          for folder in packages/* apps/cli; do
            (cd "$folder" && npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "repository.directory=$folder")
          done
      - name: Publish with provenance, and tag
        env:
          NPM_CONFIG_PROVENANCE: 'true'
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          pnpm changeset publish
          git push origin --tags
