/** The values that an input may take. */
export interface Range {
  readonly above?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface TemplateInput extends Range {
  readonly name: string;
  readonly description: string;
  /** Without one, any unit will do. */
  readonly unit?: string;
}

export interface TemplateParameter {
  readonly name: string;
  readonly description: string;
  /** An input's name here stands for its unit. */
  readonly unit?: string;
  readonly positive?: boolean;
}

/** A known law of materials science, ready to be a model's mean. */
export interface EquationTemplate {
  readonly name: string;
  readonly description: string;
  readonly expression: string;
  readonly inputs: readonly TemplateInput[];
  readonly parameters: readonly TemplateParameter[];
  /** An expression that must be above 0 for the law to hold. */
  readonly holdsIfPositive?: string;
  readonly targetUnit?: string;
  readonly assumptions: readonly string[];
  readonly aliases: readonly string[];
  readonly tags: readonly string[];
}

export const isWithin = (
  { above = -Infinity, atLeast = -Infinity, atMost = Infinity }: Range,
  value: number,
): boolean => value > above && value >= atLeast && value <= atMost;

export function describeRange({ above, atLeast, atMost, unit }: TemplateInput): string {
  const limits = Object.entries({ above, "at least": atLeast, "at most": atMost })
    .filter(([, limit]) => limit !== undefined)
    .map((words) => words.join(" "));
  return limits.join(" and ") + (unit ? ` ${unit}` : "");
}

export const TEMPERATURE: TemplateInput = {
  name: "temperature_k",
  description: "Absolute temperature",
  unit: "K",
  above: 0,
};

export const OFFSET: TemplateParameter = {
  name: "offset",
  description: "The part of the value that the law does not produce",
  unit: "target unit",
};

export const positive = (name: string, description: string, unit?: string): TemplateParameter => ({
  name,
  description,
  unit,
  positive: true,
});

export const fraction = (name: string, description: string): TemplateInput => ({
  name,
  description,
  atLeast: 0,
  atMost: 1,
});
