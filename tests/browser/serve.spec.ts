import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';

const kalah = (...args) => spawnSync('node', ['scripts/serve.js', ...args], { encoding: 'utf8' });

test('kalah serves the app at the root of localhost, outlives a bad range, and names a port in use', async ({
  page,
}) => {
  const server = spawn('node', ['scripts/serve.js', '--port', '0']);
  try {
    const [url, port] = /http:\/\/localhost:(\d+)\//.exec(await once(server.stdout, 'data'));
    const backward = await fetch(url, { headers: { Range: 'bytes=5-2' } });
    expect(await backward.text()).toContain('<title>Kalah</title>');
    await page.goto(url);
    await expect(page.getByRole('button', { name: 'Together' })).toBeVisible();
    expect(kalah('--port', port).stderr).toContain(`port ${port} is in use`);
  } finally {
    server.kill();
  }
});

test('kalah explains its flags, and what is wrong with a bad one', () => {
  expect(kalah('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  expect(kalah('--port', 'x')).toMatchObject({ status: 1, stderr: expect.stringContaining('"x"') });
  expect(kalah('--prot')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});
