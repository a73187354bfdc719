// The parts that the sandbox uses of packages that ship no types.

declare module 'targaryen' {
  export interface Rule {
    evaluate(variables: object): unknown;
  }
  export interface RuleNode {
    $name: string;
    $read: Rule | null;
    $write: Rule | null;
    $validate: Rule | null;
    $wildchild: RuleNode | null;
    [child: string]: unknown;
  }
  const targaryen: { ruleset(file: object): { root: RuleNode } };
  export default targaryen;
}

declare module 'targaryen/lib/parser/string-methods.js' {
  const methods: { endsWith(text: string, ending: string): boolean };
  export default methods;
}

declare module 'firebase-tools/lib/emulator/auth/server.js' {
  import type { RequestListener } from 'node:http';
  export interface ProjectState {
    blockingFunctionsConfig: object;
    overwriteUserWithLocalId(uid: string, record: object): void;
    queryUsers(filter: object, options: object): { localId: string }[];
  }
  export function createApp(
    projectId: string,
    singleProjectMode: undefined,
    projects: Map<string, ProjectState>,
  ): Promise<RequestListener>;
}
