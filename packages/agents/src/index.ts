export { findIgnoredAcpArgument, withoutConversation } from './arguments.js';
export { abilitiesOf, defaultTransportOf, type Ability } from './abilities.js';
export type { Agent } from './agent.js';
export { AgentError, createCatalog, type Catalog, type CustomAgentDefinition } from './catalog.js';
export type { AuthVerdict, ProbeTools } from './auth.js';
export type { ChoiceTools, Conflict, Enforcement } from './choices.js';
export { credentialVariablesOf, isOn, rivalsOf, type Provider } from './credentials.js';
export type { Sighting, TerminalDriver } from './terminal/driver.js';
export type { ScreenDriver } from './terminal/screens.js';
