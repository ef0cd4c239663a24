export { probeMcpServer, type ProbeOptions } from './probe.js';
export { McpConfigError, readMcpServers, type McpServer, type ReadOptions } from './read.js';
