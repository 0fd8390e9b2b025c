import { config } from 'zod';

// Before any schema is made: zod would otherwise probe for `new Function`, which the security policy reports.
config({ jitless: true });
