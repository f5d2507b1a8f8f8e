export { type StoreContractOptions, storeContract } from "../packages/store/src/contract/store-contract.ts";
