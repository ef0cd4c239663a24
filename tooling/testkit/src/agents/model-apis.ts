import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { FAILURES, type Failures, type ModelFailure } from './model-failures.js';

export interface ModelTurn {
  model: string;
  /** The text of the user's messages since the model last spoke. */
  prompt: string;
  /** The whole conversation, as JSON. */
  history: string;
  /** The request carries a tool's result. */
  afterTool: boolean;
  stream: boolean;
  tools: string[];
  /** Set when the agent asks for a title or a route, not for a turn. */
  sideReply?: string;
}

/** The request's input, which is 1 token by default, and how much more came from the cache. Each reply has 1 of output. */
interface Spent {
  tokens?: number;
  cached?: number;
}

/** Text, a shell command to run, a call of any tool, a bare HTTP error, or one as the real API words it. */
export type ModelReply =
  | ({ text: string } & Spent)
  | ({ command: string; tool?: undefined } & Spent)
  | ({ tool: { name: string; input: object }; command?: undefined } & Spent)
  | { status: number; failure?: undefined }
  | { failure: ModelFailure; status?: undefined };
type Output = Exclude<ModelReply, { status: number } | { failure: ModelFailure }>;

interface Message {
  role?: string;
  type?: string;
  content?: string | { type?: string; text?: string }[];
  parts?: { text?: string }[];
}

interface Body {
  model?: string;
  stream?: boolean;
  tools?: { name?: string }[];
  messages?: Message[];
  input?: Message[];
  contents?: Message[];
  output_config?: { format?: unknown };
  text?: { format?: unknown };
}

interface Api {
  path: RegExp;
  failures: Failures;
  read(body: Body, url: string): ModelTurn;
  write(response: ServerResponse, output: Output, turn: ModelTurn): void;
}

const TITLE = '{"title":"Test"}';
const id = (prefix: string): string => `${prefix}_${randomUUID().replaceAll('-', '')}`;

const wholeInputOf = ({ tokens = 1, cached = 0 }: Output): number => tokens + cached;

const anthropic: Api = {
  failures: FAILURES.anthropic,
  path: /\/messages(\?|$)/,
  read: (body) => ({
    ...readTurn(body, body.messages),
    sideReply: body.output_config?.format ? TITLE : undefined,
  }),
  write(response, reply, { model, stream, tools }) {
    const isText = 'text' in reply;
    const input = isText ? {} : (reply.tool?.input ?? { command: reply.command, description: 'Run it' });
    const block = isText
      ? { type: 'text', text: reply.text }
      : {
          type: 'tool_use',
          id: id('toolu'),
          name: reply.tool?.name ?? tools.find((name) => /^(bash|shell|run_shell_command)$/i.test(name)),
          input,
        };
    const stop = { stop_reason: isText ? 'end_turn' : 'tool_use', stop_sequence: null };
    const usage = {
      input_tokens: reply.tokens ?? 1,
      cache_read_input_tokens: reply.cached,
      output_tokens: 1,
    };
    const message = { id: id('msg'), type: 'message', role: 'assistant', model, usage };
    if (!stream) return sendJson(response, { ...message, ...stop, content: [block] });
    sendEvents(response, [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      {
        type: 'content_block_start',
        index: 0,
        content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) },
      },
      {
        type: 'content_block_delta',
        index: 0,
        delta: isText
          ? { type: 'text_delta', text: reply.text }
          : { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: stop, usage },
      { type: 'message_stop' },
    ]);
  },
};

const openai: Api = {
  failures: FAILURES.openai,
  path: /\/responses$/,
  read: (body) => ({ ...readTurn(body, body.input), sideReply: body.text?.format ? TITLE : undefined }),
  write(response, output) {
    const reply = {
      id: id('resp'),
      usage: {
        input_tokens: wholeInputOf(output),
        input_tokens_details: { cached_tokens: output.cached ?? 0 },
        output_tokens: 1,
        total_tokens: wholeInputOf(output) + 1,
      },
    };
    const events: object[] = [{ type: 'response.created', response: reply }];
    if ('text' in output) {
      const item = { type: 'message', role: 'assistant', id: id('msg') };
      events.push(
        { type: 'response.output_item.added', item: { ...item, content: [] } },
        { type: 'response.output_text.delta', item_id: item.id, delta: output.text },
        {
          type: 'response.output_item.done',
          item: { ...item, content: [{ type: 'output_text', text: output.text }] },
        },
      );
    } else {
      const input = output.tool?.input ?? {
        cmd: output.command,
        sandbox_permissions: 'require_escalated',
        justification: 'A test needs it.',
      };
      events.push({
        type: 'response.output_item.done',
        item: {
          type: 'function_call',
          call_id: id('call'),
          name: output.tool?.name ?? 'exec_command',
          arguments: JSON.stringify(input),
        },
      });
    }
    sendEvents(response, [...events, { type: 'response.completed', response: reply }]);
  },
};

const gemini: Api = {
  failures: FAILURES.gemini,
  path: /:(streamG|g)enerateContent/,
  read(body, url) {
    const stream = url.includes(':stream');
    const route =
      '{"complexity_reasoning":"","complexity_score":1,"reasoning":"","model_choice":"flash","next_speaker":"user"}';
    return {
      ...readTurn(body, body.contents),
      model: /models\/([^:]+)/.exec(url)?.[1] ?? '',
      stream,
      sideReply: stream ? undefined : route,
    };
  },
  write(response, output, { stream }) {
    const part =
      'text' in output
        ? { text: output.text }
        : {
            functionCall: {
              name: output.tool?.name ?? 'run_shell_command',
              args: output.tool?.input ?? { command: output.command },
            },
          };
    const body = {
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: {
        promptTokenCount: wholeInputOf(output),
        cachedContentTokenCount: output.cached,
        candidatesTokenCount: 1,
        totalTokenCount: wholeInputOf(output) + 1,
      },
    };
    if (stream) sendEvents(response, [body]);
    else sendJson(response, body);
  },
};

export const APIS: Api[] = [anthropic, openai, gemini];

function readTurn({ model = '', stream = false, tools = [] }: Body, messages: Message[] = []): ModelTurn {
  const spoke = messages.findLastIndex(
    ({ role, type }) => role === 'assistant' || role === 'model' || type === 'function_call',
  );
  const recent = messages.slice(spoke + 1);
  const texts = recent
    .filter(({ role }) => role === 'user')
    .flatMap(({ content, parts }) =>
      typeof content === 'string' ? [content] : (content ?? parts ?? []).map((part) => part.text ?? ''),
    );
  const afterTool = /"(tool_result|function_call_output|functionResponse)"/.test(JSON.stringify(recent));
  return {
    model,
    stream,
    tools: tools.map(({ name = '' }) => name),
    prompt: texts.join('\n'),
    history: JSON.stringify(messages),
    afterTool,
  };
}

function sendJson(response: ServerResponse, body: object): void {
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

function sendEvents(response: ServerResponse, events: object[]): void {
  const frames = events.map(
    (event) => `${'type' in event ? `event: ${String(event.type)}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
  );
  response.writeHead(200, { 'content-type': 'text/event-stream' }).end(frames.join(''));
}
