// An entry of its own, so that a launch without such a credential loads none of it.
export { mintInstallationToken, type GitHubApp } from './github-app.js';
export { renewGitToken, type RenewalOptions } from './renew.js';
