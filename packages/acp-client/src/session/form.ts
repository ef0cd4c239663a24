// An agent's form, as questions that are asked one after another.
import * as z from 'zod/mini';
import type { Question, QuestionAnswer } from '../types.js';

type Value = string | number | boolean | string[];
export type FormContent = Record<string, Value>;

export interface FormStep {
  readonly question: Omit<Question, 'signal'>;
  /** The fields that an answer fills. It throws at one that the question does not take. */
  fill(answer: QuestionAnswer): FormContent;
}

interface Option {
  readonly label: string;
  readonly description?: string;
  /** Absent for the choice that leaves the field empty. */
  readonly value?: string | boolean;
}

const maybeText = z.nullish(z.string());
const maybeNumber = z.nullish(z.number());
const titled = z.nullish(z.array(z.object({ const: z.string(), title: maybeText, description: maybeText })));
const listed = { enum: z.nullish(z.array(z.string())), oneOf: titled, anyOf: titled };
const fieldSchema = z.object({
  type: z.enum(['string', 'number', 'integer', 'boolean', 'array']),
  title: maybeText,
  description: maybeText,
  ...listed,
  items: z.nullish(z.object(listed)),
  minimum: maybeNumber,
  maximum: maybeNumber,
  minLength: maybeNumber,
  maxLength: maybeNumber,
  minItems: maybeNumber,
  maxItems: maybeNumber,
});
type Field = z.infer<typeof fieldSchema>;

const formSchema = z.object({
  message: z.string(),
  requestedSchema: z.object({
    properties: z.nullish(z.record(z.string(), z.unknown())),
    required: z.nullish(z.array(z.string())),
  }),
});

// Claude Code and Codex put a field for a free answer beside each list, under the list's name with one of these.
const OWN_ANSWER_SUFFIXES = ['_custom', '_note'];
const OTHER = /^(other|none of the above)$/i;
const YES_OR_NO: Option[] = [
  { label: 'Yes', value: true },
  { label: 'No', value: false },
];

/** Nothing, if the request is no form, or needs a kind of field that cannot be asked for. */
export function readForm(request: unknown): FormStep[] | undefined {
  const { data: form } = formSchema.safeParse(request);
  if (!form) return undefined;
  const required = form.requestedSchema.required ?? [];
  const fields = new Map<string, Field>();
  for (const [name, property] of Object.entries(form.requestedSchema.properties ?? {})) {
    const { data: field } = fieldSchema.safeParse(property);
    if (field && (field.type !== 'array' || optionsOf(field).length > 0)) fields.set(name, field);
  }
  if (required.some((name) => !fields.has(name))) return undefined;

  const isFreeText = (field?: Field): boolean => field?.type === 'string' && optionsOf(field).length === 0;
  const asked = [...fields].map(([name, field]) => ({
    name,
    field,
    isRequired: required.includes(name),
    ownAnswer: OWN_ANSWER_SUFFIXES.map((suffix) => name + suffix).find(
      (other) => optionsOf(field).length > 0 && isFreeText(fields.get(other)) && !required.includes(other),
    ),
  }));
  const steps = asked.filter(({ name }) => !asked.some(({ ownAnswer }) => ownAnswer === name));
  // A form without fields only wants consent.
  if (steps.length === 0)
    return [stepOf(form.message, { name: '', field: { type: 'string' } }, [{ label: 'Accept' }])];
  return steps.map((step, index) => {
    const { title, description } = step.field;
    const heading = steps.length > 1 ? `${form.message} (${index + 1} of ${steps.length})` : form.message;
    return stepOf([...new Set([heading, title, description])].filter(Boolean).join('\n'), step);
  });
}

function optionsOf(field: Field): Option[] {
  if (field.type === 'boolean') return YES_OR_NO;
  const { oneOf, anyOf, enum: values } = field.items ?? field;
  const described = (oneOf ?? anyOf)?.map((option) => ({
    label: option.title || option.const,
    description: option.description ?? undefined,
    value: option.const,
  }));
  return described ?? values?.map((value) => ({ label: value, value })) ?? [];
}

interface Asked {
  readonly name: string;
  readonly field: Field;
  readonly isRequired?: boolean;
  /** The field that takes a free answer in the place of a choice. */
  readonly ownAnswer?: string;
}

function stepOf(
  text: string,
  { name, field, isRequired, ownAnswer }: Asked,
  given = optionsOf(field),
): FormStep {
  const options: Option[] =
    isRequired || ownAnswer || name === '' ? given : [...given, { label: 'Leave it empty' }];
  const takesSeveral = field.type === 'array';
  const takesText = ownAnswer !== undefined || given.length === 0;

  function fill(answer: QuestionAnswer): FormContent {
    if ('text' in answer) {
      if (!takesText) throw new Error('This question takes no text');
      if (ownAnswer === undefined) return { [name]: readText(field, answer.text) };
      const other = isRequired ? given.find(({ label }) => OTHER.test(label))?.value : undefined;
      return { ...(other !== undefined && { [name]: other }), [ownAnswer]: answer.text };
    }
    const picked = [...new Set(answer.choices)].map((index) => options[index]);
    if (picked.length === 0 || picked.includes(undefined)) throw new Error('There is no such choice');
    if (picked.length > 1 && !takesSeveral) throw new Error('This question takes one choice');
    const values = picked.flatMap((option) => option?.value ?? []);
    if (values[0] === undefined) return {};
    if (!takesSeveral) return { [name]: values[0] };
    checkRange('The number of choices', values.length, field.minItems, field.maxItems);
    return { [name]: values.map(String) };
  }

  const choices = options.map(({ label, description }) => ({ label, description }));
  return { question: { text, choices, takesSeveral, takesText, check: (answer) => void fill(answer) }, fill };
}

function readText(field: Field, text: string): Value {
  if (field.type === 'string') {
    checkRange("The answer's length", text.length, field.minLength, field.maxLength);
    return text;
  }
  const number = text.trim() ? Number(text) : NaN;
  if (field.type === 'integer' ? !Number.isInteger(number) : !Number.isFinite(number))
    throw new Error(`The answer must be a ${field.type === 'integer' ? 'whole ' : ''}number`);
  checkRange('The answer', number, field.minimum, field.maximum);
  return number;
}

function checkRange(what: string, value: number, least?: number | null, most?: number | null): void {
  if (value < (least ?? -Infinity)) throw new Error(`${what} must be at least ${least}`);
  if (value > (most ?? Infinity)) throw new Error(`${what} must be at most ${most}`);
}
