import { main } from '../main.js';
import { allGroups } from '../program/groups.js';
import { readRequest } from '../program/hosts.js';

void readRequest().then((request) => main(allGroups(request), request?.args));
