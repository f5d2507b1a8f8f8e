// Walks a release's declarations beside today's. Assignability would not do: it allows an optional field to vanish.
import ts from "typescript";

/** Who makes a value. Ours may gain fields. One that the caller makes may gain only optional ones. */
type Maker = "memlab" | "caller";

/** Callers pass these back, but only memlab makes them. */
const ALWAYS_OURS = new Set(["Memlab"]);

const other = (maker: Maker): Maker => (maker === "memlab" ? "caller" : "memlab");
const isOptional = ({ flags }: ts.Symbol): boolean => (flags & ts.SymbolFlags.Optional) !== 0;
const isComposite = ({ flags }: ts.Type): boolean => (flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) !== 0;
const membersOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);
const mayBeMissing = (type: ts.Type): boolean =>
  membersOf(type).some(({ flags }) => flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null));

class Comparison {
  /** A pair that is still being compared counts as sound, which ends the walk of a recursive type. */
  readonly #seen = new Map<ts.Type, Map<ts.Type, Partial<Record<Maker, string[]>>>>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** Each fault starts with its path from these types, such as `.budget is gone`. */
  types(before: ts.Type, now: ts.Type, given: Maker): string[] {
    if (before === now) return [];
    const maker = ALWAYS_OURS.has(before.symbol?.name) ? "memlab" : given;
    if (!this.#seen.has(before)) this.#seen.set(before, new Map());
    const known = this.#seen.get(before)!.get(now) ?? {};
    this.#seen.get(before)!.set(now, known);
    if (!known[maker]) {
      known[maker] = [];
      known[maker] = this.#compare(before, now, maker);
    }
    return known[maker];
  }

  #compare(before: ts.Type, now: ts.Type, maker: Maker): string[] {
    const { checker } = this;
    if (before.isUnion() || now.isUnion()) return this.#unions(before, now, maker);
    if (before.flags & now.flags & ts.TypeFlags.Instantiable) return [];
    if (!isComposite(before) || !isComposite(now)) {
      return checker.isTypeAssignableTo(before, now) ? [] : [` can no longer be ${checker.typeToString(before)}`];
    }
    const [held, holds] = [before, now].map((type) => checker.getTypeArguments(type as ts.TypeReference));
    const [kind, kindNow] = [before, now].map((type) => (type as ts.TypeReference).target);
    const isSameContainer = held!.length > 0 && (kind === kindNow || [before, now].every(checker.isTupleType));
    if (isSameContainer) return held!.flatMap((type, i) => this.types(type, holds![i]!, maker));
    return [...this.#properties(before, now, maker), ...this.#signatures(before, now, maker)];
  }

  #unions(before: ts.Type, now: ts.Type, maker: Maker): string[] {
    if (maker === "memlab" && mayBeMissing(now) && !mayBeMissing(before)) return [" may now be missing"];
    return membersOf(before).flatMap((member) => {
      if (maker === "memlab" && mayBeMissing(member)) return [];
      const alike = membersOf(now).filter((candidate) => isComposite(candidate) === isComposite(member));
      const faults = alike.map((candidate) => this.types(member, candidate, maker));
      return faults.sort((a, b) => a.length - b.length)[0] ?? ` can no longer be ${this.checker.typeToString(member)}`;
    });
  }

  #properties(before: ts.Type, now: ts.Type, maker: Maker): string[] {
    const typeOf = (symbol: ts.Symbol): ts.Type => this.checker.getTypeOfSymbol(symbol);
    const today = new Map(now.getProperties().map((property) => [property.name, property]));
    const faults = before.getProperties().flatMap((property) => {
      const twin = today.get(property.name);
      today.delete(property.name);
      const found = twin ? this.types(typeOf(property), typeOf(twin), maker) : [" is gone"];
      return found.map((fault) => `.${property.name}${fault}`);
    });
    const required = maker === "caller" ? [...today.values()].filter((property) => !isOptional(property)) : [];
    return [...faults, ...required.map(({ name }) => `.${name} is newly required`)];
  }

  #signatures(before: ts.Type, now: ts.Type, maker: Maker): string[] {
    const signaturesOf = (type: ts.Type): ts.Signature[] => [
      ...type.getCallSignatures(),
      ...type.getConstructSignatures(),
    ];
    return signaturesOf(before).flatMap((signature, i) => {
      const twin = signaturesOf(now)[i];
      if (!twin) return " can no longer be called";
      const parameters = signature.parameters.flatMap(({ name }, place) => {
        const [was, is] = [signature, twin].map((it) => it.getTypeParameterAtPosition(place));
        const found = twin.parameters[place] ? this.types(was!, is!, other(maker)) : [" is gone"];
        return found.map((fault) => `(${name})${fault}`);
      });
      const added = twin.parameters.slice(signature.parameters.length).filter(({ valueDeclaration }) => {
        return maker === "memlab" && !this.checker.isOptionalParameter(valueDeclaration as ts.ParameterDeclaration);
      });
      const result = this.types(signature.getReturnType(), twin.getReturnType(), maker);
      return [
        ...parameters,
        ...added.map(({ name }) => `(${name}) is newly required`),
        ...result.map((it) => `()${it}`),
      ];
    });
  }
}

/** What the module `before` exports that the module `now` has lost or narrowed. */
export function lostDeclarations(program: ts.Program, before: string, now: string): string[] {
  const checker = program.getTypeChecker();
  const comparison = new Comparison(checker);
  const resolve = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (file: string): Map<string, ts.Symbol> => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
    return new Map(symbols.map((symbol) => [symbol.name, resolve(symbol)]));
  };
  const typeOf = (symbol: ts.Symbol): ts.Type =>
    symbol.flags & ts.SymbolFlags.Value ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);

  const today = exportsOf(now);
  return [...exportsOf(before)].flatMap(([name, symbol]) => {
    const twin = today.get(name);
    const faults = twin ? comparison.types(typeOf(symbol), typeOf(twin), "memlab") : [" is gone"];
    return faults.map((fault) => name + fault);
  });
}
