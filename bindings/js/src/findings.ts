// Turns the engine's findings into errors.
import { engine, type Pointer } from "./engine.js";
import { readText } from "./memory.js";

/** One cause of a refusal. */
export interface Finding {
  /** A stable code, such as `"bad-json"`. */
  readonly code: string;
  /** A sentence for people. */
  readonly message: string;
  /** The place in the text of the level or its kit, counting from 1. `null` where not known. */
  readonly line: number | null;
  readonly column: number | null;
}

/** A level that cannot be read, a game that cannot start, or a save that cannot be loaded. */
export class MatchsmithError extends Error {
  override readonly name = "MatchsmithError";
  readonly findings: readonly Finding[];

  constructor(findings: readonly Finding[]) {
    super(findings.map(describe).join("\n"));
    this.findings = findings;
  }
}

function describe({ code, message, line, column }: Finding): string {
  const place = line === null ? "" : `${line}:${column ?? 1}: `;
  return `${place}${message} [${code}]`;
}

function readFindings(findings: Pointer): Finding[] {
  return Array.from({ length: engine().ms_findings_count(findings) }, (_, index) => ({
    code: readText(engine().ms_findings_code(findings, index)),
    message: readText(engine().ms_findings_message(findings, index)),
    line: engine().ms_findings_line(findings, index) || null,
    column: engine().ms_findings_column(findings, index) || null,
  }));
}

/**
 * Calls a function of the engine that gives either an object, or NULL and findings.
 * @internal
 */
export function createOrThrow(create: (findings: Pointer) => Pointer): Pointer {
  const findings = engine().ms_findings_new();
  try {
    const created = create(findings);
    if (!created) throw new MatchsmithError(readFindings(findings));
    return created;
  } finally {
    engine().ms_findings_free(findings);
  }
}
