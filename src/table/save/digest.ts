import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { canonical } from '../../base/json';

/** The SHA-256 of a value's canonical JSON, in hexadecimal. Equal values have equal digests. */
export const digest = (value: unknown): string => bytesToHex(sha256(canonical(value)));
