// Makes sure that the named browsers are there: installs what it can, and says how otherwise.
import { spawnSync } from 'node:child_process';
import { findChromium, findFirefox, findProgram } from './browsers';

interface Browser {
  find(): string | undefined;
  debianPackages: string[];
  /** A way to get it that needs no root. */
  download?: string[];
}

const BROWSERS: Record<string, Browser> = {
  chromium: {
    find: findChromium,
    debianPackages: ['chromium', 'chromium-headless-shell'],
    download: ['npx', 'playwright', 'install', 'chromium'],
  },
  firefox: { find: findFirefox, debianPackages: ['firefox-esr'] },
  webkit: {
    find: () => findProgram('xvfb-run') && findProgram('WebKitWebDriver'),
    debianPackages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
  },
};

function run([program, ...args]: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(program!, args, { stdio: 'inherit', env });
}

for (const name of process.argv.slice(2)) {
  const { find, debianPackages, download } = BROWSERS[name]!;
  if (!find() && process.getuid?.() === 0 && findProgram('apt-get')) {
    run(['apt-get', 'update', '-qq']);
    run(['apt-get', 'install', '-y', '-qq', ...debianPackages]);
  }
  if (!find() && download) run(download);
  if (!find()) {
    console.error(`The browser tests need ${name}, which is not on the PATH. On Debian, run:`);
    console.error(`  sudo apt-get install ${debianPackages.join(' ')}`);
    process.exit(1);
  }
}
