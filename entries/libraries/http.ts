export * from '../../core/http';
