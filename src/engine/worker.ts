import { expose } from 'comlink';
import { createService } from './service';

expose(createService(async (file) => (await fetch(file)).arrayBuffer()));
