import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export interface Program {
  ask(request: object): Promise<{ pitIndex: number; value: number }>;
  stop(): void;
}

/** Starts a shell command that speaks the engine protocol. */
export function startProgram(command: string): Program {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // A program that has died is reported below, when its reply fails to come.
  child.stdin.on('error', () => {});
  return {
    async ask(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { done, value } = await replies.next();
      if (done) throw new Error(`“${command}” ended without answering.`);
      const reply = JSON.parse(value);
      if (reply.error) throw new Error(`“${command}” answered ${reply.error}: ${reply.message}`);
      return reply;
    },
    stop: () => child.stdin.end(),
  };
}
