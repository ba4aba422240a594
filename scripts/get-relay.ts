import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findProgram } from './browsers';

const PREFIX = resolve(import.meta.dirname, '../node_modules/.cache/ntfy');

/** The path of the ntfy server: on the PATH, or else installed from conda-forge. Throws how to get it. */
export function getRelay(): string {
  const installed = `${PREFIX}/bin/ntfy`;
  const found = () => findProgram('ntfy') ?? [installed].find(existsSync);
  if (!found() && findProgram('micromamba'))
    spawnSync('micromamba', ['create', '-y', '-q', '-p', PREFIX, '-c', 'conda-forge', 'ntfy'], {
      stdio: 'inherit',
    });
  const path = found();
  if (path) return path;
  throw new Error(
    'The relay tests need the ntfy server. Put `ntfy` on the PATH (https://docs.ntfy.sh/install/), or install micromamba (https://mamba.readthedocs.io), with which they fetch it from conda-forge.',
  );
}
